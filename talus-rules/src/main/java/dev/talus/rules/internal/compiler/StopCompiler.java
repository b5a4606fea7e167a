package dev.talus.rules.internal.compiler;

import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.List;
import java.util.OptionalLong;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the stops of a turn with rolls. Each is a method of its own, which takes the live variables and adds one branch. */
final class StopCompiler {
    private static final String TREE = Jvm.name(TreeSink.class);
    private static final String ROLL = Jvm.descriptor(Roll.class);
    private static final String OBJECTS = "[" + Jvm.OBJECT_TYPE;

    private final TurnCompiler unit;
    private final MethodVisitor code;
    private final Locals locals;

    StopCompiler(TurnCompiler unit, MethodVisitor code, Locals locals) {
        this.unit = unit;
        this.code = code;
        this.locals = locals;
    }

    /** Writes the arrival at a stop, which ends the method. */
    void writeArrival(Statement.Stop stop) {
        List<Variable> live = unit.live.before(stop);
        Label done = new Label();
        if (stop instanceof Statement.Handover) {
            pushTree();
            locals.pushArray(live, OptionalLong.empty());
            callTree("handOver", "(" + OBJECTS + ")V");
        } else if (stop.isMergePoint()) {
            pushTree();
            locals.pushArray(live, OptionalLong.of(stop.index()));
            callTree("recalls", "(" + OBJECTS + ")Z");
            code.visitJumpInsn(Opcodes.IFNE, done);
            locals.call(TurnCompiler.methodAt(stop), live);
            pushTree();
            callTree("remember", "()V");
        } else {
            locals.call(TurnCompiler.methodAt(stop), live);
        }
        code.visitLabel(done);
        code.visitInsn(Opcodes.RETURN);
    }

    /** Writes a choice around its listing. Control goes on only if there was no option. */
    void writeChoice(Runnable listing) {
        int mark = locals.newInt();
        pushTree();
        callTree("mark", "()I");
        code.visitVarInsn(Opcodes.ISTORE, mark);
        listing.run();
        Label none = new Label();
        pushTree();
        code.visitVarInsn(Opcodes.ILOAD, mark);
        callTree("choice", "(I)Z");
        code.visitJumpInsn(Opcodes.IFEQ, none);
        code.visitInsn(Opcodes.RETURN);
        code.visitLabel(none);
    }

    /** Writes a roll: a loop that sets the picked variables to each outcome, and follows it. */
    void writeRoll(Statement.Chance chance, Runnable follow) {
        int roll = locals.newInt();
        int index = locals.newInt();
        pushTree();
        code.visitLdcInsn(chance.index());
        locals.pushArray(chance.inputs(), OptionalLong.empty());
        callTree("roll", "(I" + OBJECTS + ")" + ROLL);
        code.visitVarInsn(Opcodes.ASTORE, roll);
        code.visitInsn(Opcodes.ICONST_0);
        code.visitVarInsn(Opcodes.ISTORE, index);
        Label again = new Label();
        code.visitLabel(again);
        Jvm.spendStep(code);
        for (int i = 0; i < chance.picked().size(); i++) {
            Type type = chance.picked().get(i).type();
            code.visitVarInsn(Opcodes.ALOAD, roll);
            code.visitVarInsn(Opcodes.ILOAD, index);
            code.visitLdcInsn(i);
            callRoll(type.isNumber() ? "number" : "item", "(II)" + Jvm.descriptor(type));
            locals.store(chance.picked().get(i));
        }
        follow.run();
        code.visitIincInsn(index, 1);
        code.visitVarInsn(Opcodes.ILOAD, index);
        code.visitVarInsn(Opcodes.ALOAD, roll);
        callRoll("size", "()I");
        code.visitJumpInsn(Opcodes.IF_ICMPLT, again);
        pushTree();
        code.visitVarInsn(Opcodes.ALOAD, roll);
        callTree("chance", "(" + ROLL + ")V");
        code.visitInsn(Opcodes.RETURN);
    }

    /** Writes the body of {@link CompiledTurn#resume}. */
    static void writeResume(TurnCompiler unit, MethodVisitor code) {
        for (Statement.Stop stop : unit.turn.stops()) {
            if (stop instanceof Statement.Handover) {
                Label other = new Label();
                code.visitVarInsn(Opcodes.ILOAD, 1);
                code.visitLdcInsn(stop.index());
                code.visitJumpInsn(Opcodes.IF_ICMPNE, other);
                code.visitVarInsn(Opcodes.ALOAD, 0);
                List<Variable> live = unit.live.after(stop);
                for (int i = 0; i < live.size(); i++) {
                    code.visitVarInsn(Opcodes.ALOAD, 2);
                    code.visitLdcInsn(i);
                    code.visitInsn(Opcodes.AALOAD);
                    Jvm.unbox(code, live.get(i).type());
                }
                code.visitMethodInsn(
                        Opcodes.INVOKEVIRTUAL,
                        Jvm.GENERATED,
                        TurnCompiler.methodAfter(stop),
                        Jvm.descriptor(live, "V"),
                        false);
                code.visitLabel(other);
            }
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    private void callRoll(String method, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Jvm.name(Roll.class), method, descriptor, false);
    }

    private void pushTree() {
        Jvm.pushField(code, "sink", MoveSink.class);
    }

    private void callTree(String method, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKEINTERFACE, TREE, method, descriptor, true);
    }
}
