package dev.talus.rules.internal.chance;

import java.lang.invoke.MethodHandles;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a class of a block, whose one method has no loop and no branch. It does the operations of a {@link Sweeper} in the same order, so
 * the results are the same to the last bit. The class is hidden, so it is unloaded with the game.
 */
final class BlockCompiler {
    /** This many words make under 8,000 bytes of code, beyond which the JIT passes over a method unless it is told otherwise. */
    static final int LONGEST = 200;

    private static final String BASE = Type.getInternalName(CompiledBlock.class);

    // The method's locals: its parameters, and then two doubles for each node.
    private static final int PAGE = 1;
    private static final int FIRST_INPUT = 2;
    private static final int SLOTS = 3;
    private static final int FIRST_SLOT = 4;
    private static final int BONUS = 5;
    private static final int NODES = 7;

    private final Block block;
    private final Formulas formulas;
    private final MethodVisitor code;

    private BlockCompiler(Block block, Formulas formulas, MethodVisitor code) {
        this.block = block;
        this.formulas = formulas;
        this.code = code;
    }

    /** Takes a block that passes to no earlier one, and is not over the {@link #LONGEST}. */
    static CompiledBlock compile(Block block, Formulas formulas) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, BASE + "Generated", null, BASE, null);
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        new BlockCompiler(block, formulas, writer.visitMethod(0, "update", "([II[DID)V", null, null)).write();
        try {
            return MethodHandles.lookup()
                    .defineHiddenClass(writer.toByteArray(), true)
                    .lookupClass()
                    .asSubclass(CompiledBlock.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void write() {
        int at = 0;
        for (int node = 0; node < block.nodes; at = block.next(at), node++) {
            for (int side = 0; side < 2; side++) {
                pushNode(at, side);
                code.visitVarInsn(Opcodes.DSTORE, local(node, side));
            }
        }
        // The result may be one of the position's own slots, so both are read before either is stored.
        for (int side = 0; side < 2; side++) {
            code.visitVarInsn(Opcodes.ALOAD, SLOTS);
            code.visitVarInsn(Opcodes.ILOAD, FIRST_SLOT);
            code.visitLdcInsn(side);
            code.visitInsn(Opcodes.IADD);
            pushOperand(block.firstOperand(at), side);
            code.visitVarInsn(Opcodes.DLOAD, BONUS);
            code.visitInsn(Opcodes.DADD);
        }
        code.visitInsn(Opcodes.DASTORE);
        code.visitInsn(Opcodes.DASTORE);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    /** The side is 0 for the slot of the player to move, and 1 for its negative. */
    private void pushNode(int header, int side) {
        int first = block.firstOperand(header);
        if (block.kind(header) == Block.MEAN) {
            double[] chances = formulas.odds(block.oddsIndex(header)).chances;
            code.visitInsn(Opcodes.DCONST_0);
            for (int i = 0; i < chances.length; i++) {
                code.visitLdcInsn(chances[i]);
                pushOperand(first + i, side);
                code.visitInsn(Opcodes.DMUL);
                code.visitInsn(Opcodes.DADD);
            }
        } else if (block.kind(header) == Block.BEST) {
            pushOperand(first, side);
            for (int i = first + 1; i < block.next(header); i++) {
                pushOperand(i, side);
                code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", side == 0 ? "max" : "min", "(DD)D", false);
            }
        } else {
            pushOperand(first, side);
            pushPlaceInRow(block.inputs + block.pointsPlace(header));
            code.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Block.class), "points", "([II)J", false);
            code.visitInsn(Opcodes.L2D);
            code.visitInsn(side == 0 ? Opcodes.DADD : Opcodes.DSUB);
        }
    }

    /** Takes the place of the operand in the block's code. */
    private void pushOperand(int place, int side) {
        int operand = block.code[place];
        if (Block.isNode(operand)) {
            code.visitVarInsn(Opcodes.DLOAD, local(Block.nodeNumber(operand), side));
            return;
        }
        code.visitVarInsn(Opcodes.ALOAD, SLOTS);
        if (Block.isInput(operand)) {
            pushPlaceInRow(Block.inputNumber(operand));
            code.visitInsn(Opcodes.IALOAD);
        } else {
            code.visitLdcInsn(operand);
        }
        code.visitLdcInsn(side);
        code.visitInsn(Opcodes.IXOR);
        code.visitInsn(Opcodes.DALOAD);
    }

    /** Pushes the page, and an index in it that is some words after the first input. */
    private void pushPlaceInRow(int words) {
        code.visitVarInsn(Opcodes.ALOAD, PAGE);
        code.visitVarInsn(Opcodes.ILOAD, FIRST_INPUT);
        code.visitLdcInsn(words);
        code.visitInsn(Opcodes.IADD);
    }

    /** A double takes two places. */
    private static int local(int node, int side) {
        return NODES + 2 * (2 * node + side);
    }
}
