package dev.talus.rules.internal.compiler;

import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.UserFunction;
import dev.talus.rules.internal.tree.Variable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes one method: a function, or a turn from its start or from just after a choice, up to the next choices. */
final class StatementCompiler {
    private static final String SINK = Jvm.name(MoveSink.class);

    private final TurnCompiler unit;
    private final MethodVisitor code;
    private final Locals locals;
    private final ExpressionCompiler expressions;
    private final LoopCompiler loops;
    private final StopCompiler stops;
    private final Label entry = new Label();

    /** Where every end that keeps the state jumps to, once one has. The JIT inlines the sink at each call, so one call compiles soonest. */
    private Optional<Label> onward = Optional.empty();

    /** The choice after which this method starts, until that place has been written. */
    private Optional<Statement.Stop> entryChoice = Optional.empty();

    /** Writes what an offer does for the choice whose options are being written. */
    private Runnable offer = () -> {};

    StatementCompiler(TurnCompiler unit, MethodVisitor code, Locals locals) {
        this.unit = unit;
        this.code = code;
        this.locals = locals;
        this.stops = new StopCompiler(unit, code, locals);
        this.expressions = new ExpressionCompiler(unit, code, locals, this::write);
        this.loops = new LoopCompiler(code, locals, unit.constants, expressions, this::write);
    }

    void writeFunction(UserFunction function) {
        Jvm.spendStep(code);
        write(function.body());
        finish();
    }

    void writeTurn(Optional<Statement.Stop> after) {
        List<Statement> body = unit.turn.body();
        int first = 0;
        if (after.isPresent()) {
            code.visitJumpInsn(Opcodes.GOTO, entry);
            while (!Trees.contains(body.get(first), after.get())) {
                first++;
            }
        } else {
            moveState(false);
        }
        entryChoice = after;
        write(body.subList(first, body.size()));
        finish();
    }

    /** Writes the method of a stop in a turn with rolls. */
    void writeStop(Statement.Stop stop) {
        shareLists(unit.live.before(stop));
        if (stop instanceof Statement.Choose choose) {
            offer = () -> writeFollow(choose);
            stops.writeChoice(() -> write(choose.listing()));
            write(choose.otherwise());
        } else {
            stops.writeRoll((Statement.Chance) stop, () -> writeFollow(stop));
        }
        finish();
    }

    /** No path gets here, but a label may stand here, and the verifier wants an instruction after it. */
    private void finish() {
        code.visitInsn(Opcodes.ACONST_NULL);
        code.visitInsn(Opcodes.ATHROW);
        onward.ifPresent(this::writeOnward);
        code.visitMaxs(0, 0);
    }

    private void write(List<Statement> statements) {
        boolean isReached = true;
        for (Statement statement : statements) {
            if (isReached || (entryChoice.isPresent() && Trees.contains(statement, entryChoice.get()))) {
                isReached = write(statement);
            }
        }
    }

    /** Returns false if control certainly does not come out at the statement's end. */
    private boolean write(Statement statement) {
        unit.countNode();
        if (expressions.writeIfBuffered(statement)) {
            return true;
        }
        if (statement instanceof Statement.Assign assign) {
            expressions.push(assign.value());
            locals.store(assign.variable());
        } else if (statement instanceof Statement.Perform perform) {
            expressions.push(perform.action());
            code.visitInsn(Opcodes.POP2);
        } else if (statement instanceof Statement.If conditional) {
            writeIf(conditional);
        } else if (statement instanceof Statement.Count loop) {
            loops.write(loop, entryChoice.isPresent() && Trees.contains(loop, entryChoice.get()));
        } else if (statement instanceof Statement.While loop) {
            loops.write(loop);
        } else if (statement instanceof Statement.Offer) {
            offer.run();
        } else if (statement instanceof Statement.Stop stop) {
            return writeArrival(stop);
        } else {
            writeJump(statement);
            return false;
        }
        return true;
    }

    private void writeJump(Statement statement) {
        if (statement instanceof Statement.Break) {
            loops.writeBreak();
        } else if (statement instanceof Statement.Continue) {
            loops.writeContinue();
        } else if (statement instanceof Statement.Return returned) {
            expressions.push(returned.value());
            code.visitInsn(returned.value().type().isNumber() ? Opcodes.LRETURN : Opcodes.ARETURN);
        } else if (statement instanceof Statement.Split split) {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            expressions.push(split.positions());
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Jvm.BASE, "split", "(" + Jvm.OBJECT_TYPE + ")V", false);
            code.visitInsn(Opcodes.RETURN);
        } else {
            writeEnd(((Statement.End) statement).ending());
        }
    }

    private void writeIf(Statement.If conditional) {
        Label end = new Label();
        for (Statement.Branch branch : conditional.branches()) {
            Label next = new Label();
            expressions.jump(branch.condition(), false, next);
            write(branch.body());
            code.visitJumpInsn(Opcodes.GOTO, end);
            code.visitLabel(next);
        }
        write(conditional.otherwise());
        code.visitLabel(end);
    }

    private boolean writeArrival(Statement.Stop stop) {
        boolean isEntry = entryChoice.isPresent() && entryChoice.get().index() == stop.index();
        if (unit.hasChance) {
            stops.writeArrival(stop);
        } else if (!isEntry || stop.isMergePoint()) {
            writeOptions((Statement.Choose) stop);
        }
        if (isEntry) {
            entryChoice = Optional.empty();
            code.visitLabel(entry);
        }
        return isEntry;
    }

    /** Every branch starts from the same lists, so none may change them in place. */
    private void shareLists(List<Variable> live) {
        for (Variable variable : live) {
            if (variable.type().isList()) {
                locals.load(variable);
                code.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Jvm.name(ListValue.class),
                        "share",
                        "(" + Jvm.OBJECT_TYPE + ")" + Jvm.OBJECT_TYPE,
                        false);
                code.visitInsn(Opcodes.POP);
            }
        }
    }

    private void writeOptions(Statement.Choose choose) {
        shareLists(unit.live.after(choose));
        int hasOption = locals.newInt();
        code.visitInsn(Opcodes.ICONST_0);
        code.visitVarInsn(Opcodes.ISTORE, hasOption);
        offer = () -> {
            code.visitInsn(Opcodes.ICONST_1);
            code.visitVarInsn(Opcodes.ISTORE, hasOption);
            writeFollow(choose);
        };
        write(choose.listing());
        Label none = new Label();
        code.visitVarInsn(Opcodes.ILOAD, hasOption);
        code.visitJumpInsn(Opcodes.IFEQ, none);
        code.visitInsn(Opcodes.RETURN);
        code.visitLabel(none);
        write(choose.otherwise());
    }

    private void writeFollow(Statement.Stop stop) {
        List<Variable> live = unit.live.after(stop);
        Label followed = new Label();
        if (stop.isMergePoint() && !unit.hasChance) {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            locals.pushArray(live, OptionalLong.of(stop.index()));
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Jvm.BASE, "isNew", "([" + Jvm.OBJECT_TYPE + ")Z", false);
            code.visitJumpInsn(Opcodes.IFEQ, followed);
        }
        countChoice(1);
        locals.call(TurnCompiler.methodAfter(stop), live);
        countChoice(-1);
        code.visitLabel(followed);
    }

    private void countChoice(int change) {
        if (unit.mayChooseTooOften) {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitLdcInsn(change);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Jvm.BASE, "countChoice", "(I)V", false);
        }
    }

    private void writeEnd(Ending ending) {
        Jvm.pushField(code, "sink", MoveSink.class);
        if (ending.keepsState()) {
            onward = onward.or(() -> Optional.of(new Label()));
            code.visitInsn(ending == Ending.AGAIN ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
            code.visitJumpInsn(Opcodes.GOTO, onward.orElseThrow());
        } else {
            code.visitFieldInsn(Opcodes.GETSTATIC, Jvm.name(Ending.class), ending.name(), Jvm.descriptor(Ending.class));
            locals.load(unit.turn.gain());
            code.visitMethodInsn(
                    Opcodes.INVOKEINTERFACE, SINK, "end", "(" + Jvm.descriptor(Ending.class) + "J)V", true);
            code.visitInsn(Opcodes.RETURN);
        }
    }

    /** The stack holds the sink, and whether the same player goes on. */
    private void writeOnward(Label label) {
        code.visitLabel(label);
        moveState(true);
        locals.load(unit.turn.gain());
        code.visitMethodInsn(Opcodes.INVOKEINTERFACE, SINK, "goOn", "(ZJ)V", true);
        code.visitInsn(Opcodes.RETURN);
    }

    /** Copies the state variables to the registers, or from them. */
    private void moveState(boolean toRegisters) {
        for (int i = 0; i < unit.turn.state().size(); i++) {
            Variable variable = unit.turn.state().get(i);
            boolean isNumber = variable.type().isNumber();
            Jvm.pushField(code, "registers", Registers.class);
            code.visitFieldInsn(
                    Opcodes.GETFIELD,
                    Jvm.name(Registers.class),
                    isNumber ? "numbers" : "items",
                    "[" + Jvm.descriptor(variable.type()));
            code.visitLdcInsn(i);
            if (toRegisters) {
                locals.load(variable);
                code.visitInsn(isNumber ? Opcodes.LASTORE : Opcodes.AASTORE);
            } else {
                code.visitInsn(isNumber ? Opcodes.LALOAD : Opcodes.AALOAD);
                locals.store(variable);
            }
        }
    }
}
