package dev.talus.rules.internal.compiler;

import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the code of expressions: as a value on the stack, or as a jump where only their truth matters. */
final class ExpressionCompiler {
    private static final String LIST = Jvm.name(ListValue.class);
    private static final String LIST_TYPE = Jvm.descriptor(ListValue.class);

    private final TurnCompiler unit;
    private final MethodVisitor code;
    private final Locals locals;
    private final Consumer<List<Statement>> statements;
    private Optional<NumberBuffer> buffer = Optional.empty();

    ExpressionCompiler(TurnCompiler unit, MethodVisitor code, Locals locals, Consumer<List<Statement>> statements) {
        this.unit = unit;
        this.code = code;
        this.locals = locals;
        this.statements = statements;
    }

    void push(Expression expression) {
        unit.countNode();
        Optional<Object> constant = unit.constants.value(expression);
        if (constant.isPresent()) {
            pushConstant(constant.get());
        } else if (expression instanceof Expression.Read read) {
            locals.load(read.variable());
        } else if (expression instanceof Expression.Apply apply) {
            pushApplied(apply);
        } else if (expression instanceof Expression.Call call) {
            String name = unit.methodName(call.function());
            code.visitVarInsn(Opcodes.ALOAD, 0);
            call.arguments().forEach(this::push);
            String descriptor = Jvm.descriptor(call.function().parameters(), Jvm.descriptor(call.type()));
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Jvm.GENERATED, name, descriptor, false);
        } else if (expression instanceof Expression.Conditional choice) {
            either(choice, this::push);
        } else if (expression instanceof Expression.Block block) {
            pushBlock(block);
        } else {
            pushList((Expression.ListOf) expression);
        }
    }

    /** Jumps to a label if a condition's truth is {@code when}. */
    void jump(Expression condition, boolean when, Label target) {
        Optional<Object> constant = unit.constants.value(condition);
        if (constant.isPresent()) {
            if (((Long) constant.get() != 0) == when) {
                code.visitJumpInsn(Opcodes.GOTO, target);
            }
        } else if (condition instanceof Expression.Conditional choice) {
            either(choice, branch -> jump(branch, when, target));
        } else if (condition instanceof Expression.Apply apply
                && apply.primitive() == Primitive.TRUTH
                && onNumbers(apply)) {
            jump(apply.arguments().get(0), when, target);
        } else if (condition instanceof Expression.Apply apply
                && apply.primitive().isComparison()
                && onNumbers(apply)) {
            apply.arguments().forEach(this::push);
            code.visitInsn(Opcodes.LCMP);
            code.visitJumpInsn(opcode(apply.primitive(), when), target);
        } else {
            push(condition);
            code.visitInsn(Opcodes.LCONST_0);
            code.visitInsn(Opcodes.LCMP);
            code.visitJumpInsn(when ? Opcodes.IFNE : Opcodes.IFEQ, target);
        }
    }

    /** Writes a statement that fills the list of the innermost comprehension, and returns false for any other. */
    boolean writeIfBuffered(Statement statement) {
        return buffer.isPresent() && buffer.get().write(statement, this);
    }

    private void pushBlock(Expression.Block block) {
        Optional<NumberBuffer> own = NumberBuffer.of(block, code, locals);
        if (own.isEmpty()) {
            statements.accept(block.statements());
            push(block.result());
            return;
        }
        Optional<NumberBuffer> outer = buffer;
        buffer = own;
        statements.accept(block.statements());
        buffer = outer;
        own.get().pushList();
    }

    private void either(Expression.Conditional choice, Consumer<Expression> branch) {
        Label otherwise = new Label();
        Label end = new Label();
        jump(choice.condition(), false, otherwise);
        branch.accept(choice.ifTrue());
        code.visitJumpInsn(Opcodes.GOTO, end);
        code.visitLabel(otherwise);
        branch.accept(choice.ifFalse());
        code.visitLabel(end);
    }

    private void pushConstant(Object value) {
        if (value instanceof Long) {
            code.visitLdcInsn(value);
        } else {
            code.visitFieldInsn(Opcodes.GETSTATIC, Jvm.GENERATED, unit.constants.field(value), Jvm.OBJECT_TYPE);
        }
    }

    private void pushApplied(Expression.Apply apply) {
        Method method = apply.method();
        if (Primitive.isMetered(method)) {
            Jvm.pushField(code, "meter", Meter.class);
        }
        apply.arguments().forEach(this::push);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Jvm.name(method.getDeclaringClass()),
                method.getName(),
                org.objectweb.asm.Type.getMethodDescriptor(method),
                false);
    }

    private void pushList(Expression.ListOf list) {
        Type element = list.type().element();
        code.visitInsn(element.isNumber() ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
        code.visitLdcInsn((long) list.elements().size());
        code.visitMethodInsn(Opcodes.INVOKESTATIC, LIST, "empty", "(ZJ)" + LIST_TYPE, false);
        for (Expression each : list.elements()) {
            push(each);
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL,
                    LIST,
                    element.isNumber() ? "addNumber" : "addItem",
                    "(" + Jvm.descriptor(element) + ")" + LIST_TYPE,
                    false);
        }
    }

    private static boolean onNumbers(Expression.Apply apply) {
        return apply.arguments().get(0).type().isNumber();
    }

    private static int opcode(Primitive comparison, boolean when) {
        return switch (comparison) {
            case EQUAL -> when ? Opcodes.IFEQ : Opcodes.IFNE;
            case UNEQUAL -> when ? Opcodes.IFNE : Opcodes.IFEQ;
            case LESS -> when ? Opcodes.IFLT : Opcodes.IFGE;
            case AT_MOST -> when ? Opcodes.IFLE : Opcodes.IFGT;
            case GREATER -> when ? Opcodes.IFGT : Opcodes.IFLE;
            case AT_LEAST -> when ? Opcodes.IFGE : Opcodes.IFLT;
            default -> throw new IllegalArgumentException(comparison.name());
        };
    }
}
