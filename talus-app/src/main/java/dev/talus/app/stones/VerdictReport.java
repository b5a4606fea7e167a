package dev.talus.app.stones;

import dev.talus.Shortage;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.app.text.Formats;
import dev.talus.stones.Move;
import dev.talus.stones.Player;
import dev.talus.stones.StoneSolver;
import dev.talus.stones.Verdict;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Writes the answer of {@code stones solve}: the winner and the winning moves, the rules in words, the rule that tells
 * the losing heaps if there is a short one, and the explanation if it was asked for.
 */
public final class VerdictReport implements Report {
    private static final int MOST_HEAPS = 8;

    /** More than a command line can hold: about a million digits. Larger input would be slower to repeat than to solve. */
    private static final long MOST_REPEATED_BITS = 3_400_000;

    private final StoneSolver solver;
    private final Verdict verdict;
    private final List<BigInteger> heaps;
    private final ExplanationSection explanation;

    /** Reports a verdict that {@code solver} gave. */
    public VerdictReport(StoneSolver solver, Verdict verdict, boolean explain) {
        this.solver = solver;
        this.verdict = verdict;
        this.heaps = verdict.position().heaps();
        this.explanation = explain
                ? ExplanationSection.of(solver.rules(), Optional.of(verdict.position()), () -> solver.explain(verdict))
                : ExplanationSection.NONE;
    }

    @Override
    public void writeText(TextOut out) {
        boolean first = verdict.winner() == Player.FIRST;
        if (heaps.size() == 1) {
            out.headline(first ? "stones.solve.first" : "stones.solve.second", out.number(heaps.get(0)));
        } else {
            out.headline(
                    first ? "stones.solve.first.heaps" : "stones.solve.second.heaps",
                    heaps.size(),
                    StoneWording.numbers(heaps, MOST_HEAPS));
        }
        for (Move move : verdict.moves()) {
            out.line("  " + StoneWording.moveSentence(out, verdict.position(), move));
        }
        if (verdict.shortage().isPresent()) {
            out.line("  " + out.words("stones.solve.unlisted"));
        } else if (verdict.hasMoreMoves()) {
            out.line("  " + out.words("stones.solve.more"));
        } else if (verdict.moves().isEmpty()) {
            boolean stuck = solver.legalMoves(verdict.position(), 1).isEmpty();
            out.line("  " + out.words(stuck ? "stones.solve.stuck" : "stones.solve.hopeless"));
        }
        out.blank();
        StoneWording.writeRules(out, solver.rules());
        if (GameTraits.of(solver.rules()).capsTakes()
                && verdict.position().maxTake().isPresent()) {
            out.say("stones.solve.cap", out.number(verdict.position().maxTake().get()));
        } else if (heaps.size() == 1) {
            StoneWording.writePattern(out, solver);
        }
        if (verdict.grundy().isPresent()) {
            out.say("stones.solve.grundy", verdict.grundy().get());
        }
        explanation.writeText(out);
    }

    @Override
    public void writeJson(JsonOut out) {
        out.text("winner", Formats.keyword(verdict.winner()));
        writeHeaps(out, heaps);
        verdict.grundy().ifPresent(grundy -> out.text("grundy", grundy));
        out.objects("moves", verdict.moves(), move -> writeMove(out, move));
        if (verdict.shortage().isEmpty() && !out.isCut()) {
            out.flag("moreMoves", verdict.hasMoreMoves());
        }
        explanation.writeJson(out, solver);
    }

    /** Repeats the heaps as they were read, since a shell may have changed them: cmd.exe makes 106 of {@code 10^6}. */
    static void writeHeaps(JsonOut out, List<BigInteger> heaps) {
        long bits = 0;
        for (BigInteger heap : heaps) {
            bits += heap.bitLength() + 1L;
        }
        if (bits > 0 && bits <= MOST_REPEATED_BITS) {
            out.texts("heaps", heaps);
        }
    }

    public static void writeMove(JsonOut out, Move move) {
        if (move.takes().isEmpty()) {
            out.number("heap", move.heap()).text("take", move.take()).texts("leaves", move.leaves());
        } else {
            out.texts("takes", move.takes());
        }
    }

    @Override
    public void writeCsv(CsvOut out) {
        String winner = Formats.keyword(verdict.winner());
        if (GameTraits.of(solver.rules()).takesFromBoth()) {
            out.row("winner", "take1", "take2");
            if (verdict.moves().isEmpty()) {
                out.row(winner, "", "");
            }
            verdict.moves()
                    .forEach(move ->
                            out.row(winner, move.takes().get(0), move.takes().get(1)));
            return;
        }
        out.row("winner", "heap", "take", "leaves");
        if (verdict.moves().isEmpty()) {
            out.row(winner, "", "", "");
        }
        for (Move move : verdict.moves()) {
            String leaves = move.leaves().stream().map(Decimal::of).collect(Collectors.joining(" "));
            out.row(winner, move.heap(), move.take(), leaves.isEmpty() ? "0" : leaves);
        }
    }

    @Override
    public Optional<Shortage> shortage() {
        return verdict.shortage();
    }
}
