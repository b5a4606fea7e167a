package dev.talus.rules.internal.compiler;

import dev.talus.rules.internal.runtime.ListMaking;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Variable;
import java.util.Optional;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes the filling of a comprehension's list of numbers, with the list's array and size held in JVM local variables meanwhile.
 * A loop that stored to the fields of one list would make the JIT read those of every other list again in each iteration.
 */
final class NumberBuffer {
    private static final String LIST = Jvm.name(ListValue.class);

    private final MethodVisitor code;
    private final Variable list;
    private final int numbers;
    private final int size;

    private NumberBuffer(MethodVisitor code, Variable list, Locals locals) {
        this.code = code;
        this.list = list;
        numbers = locals.newInt();
        size = locals.newInt();
    }

    /** Returns a buffer if a block makes a list of numbers, does nothing with it but append, and gives it as its result. */
    static Optional<NumberBuffer> of(Expression.Block block, MethodVisitor code, Locals locals) {
        if (!(block.result() instanceof Expression.Read result)
                || block.statements().stream().noneMatch(statement -> starts(statement, result.variable()))) {
            return Optional.empty();
        }
        int otherReads = 0;
        for (Expression expression : Trees.allExpressions(block.statements())) {
            otherReads += reads(expression, result.variable()) ? 1 : appendsTo(expression, result.variable()) ? -1 : 0;
        }
        return otherReads == 0 ? Optional.of(new NumberBuffer(code, result.variable(), locals)) : Optional.empty();
    }

    /** Writes a statement that starts the list or appends to it, and returns false for any other. */
    boolean write(Statement statement, ExpressionCompiler expressions) {
        if (starts(statement, list)) {
            ((Expression.Apply) ((Statement.Assign) statement).value())
                    .arguments()
                    .forEach(expressions::push);
            code.visitMethodInsn(Opcodes.INVOKESTATIC, Jvm.name(ListMaking.class), "newBuffer", "(JJJ)[J", false);
            code.visitVarInsn(Opcodes.ASTORE, numbers);
            code.visitInsn(Opcodes.ICONST_0);
            code.visitVarInsn(Opcodes.ISTORE, size);
            return true;
        }
        if (statement instanceof Statement.Perform perform && appendsTo(perform.action(), list)) {
            expressions.push(((Expression.Apply) perform.action()).arguments().get(1));
            pushArrayAndSize();
            code.visitMethodInsn(Opcodes.INVOKESTATIC, LIST, "put", "(J[JI)[J", false);
            code.visitVarInsn(Opcodes.ASTORE, numbers);
            code.visitIincInsn(size, 1);
            return true;
        }
        return false;
    }

    /** Pushes the finished list. */
    void pushList() {
        pushArrayAndSize();
        code.visitMethodInsn(Opcodes.INVOKESTATIC, LIST, "of", "([JI)" + Jvm.descriptor(ListValue.class), false);
    }

    private void pushArrayAndSize() {
        code.visitVarInsn(Opcodes.ALOAD, numbers);
        code.visitVarInsn(Opcodes.ILOAD, size);
    }

    private static boolean starts(Statement statement, Variable list) {
        return statement instanceof Statement.Assign assign
                && assign.variable().equals(list)
                && assign.value() instanceof Expression.Apply apply
                && apply.primitive() == Primitive.NEW_NUMBERS;
    }

    private static boolean appendsTo(Expression expression, Variable list) {
        return expression instanceof Expression.Apply apply
                && apply.primitive() == Primitive.APPEND
                && reads(apply.arguments().get(0), list);
    }

    private static boolean reads(Expression expression, Variable list) {
        return expression instanceof Expression.Read read && read.variable().equals(list);
    }
}
