package dev.talus.app;

import dev.talus.app.command.Command;
import dev.talus.app.command.Query;
import dev.talus.app.dice.DraftCommand;
import dev.talus.app.dice.OddsCommand;
import dev.talus.app.dice.PickCommand;
import dev.talus.app.dice.ReadCommand;
import dev.talus.app.dice.VersusCommand;
import dev.talus.app.judge.CheckCommand;
import dev.talus.app.judge.JudgeCommand;
import dev.talus.app.rules.GamesCommand;
import dev.talus.app.rules.OutlineCommand;
import dev.talus.app.rules.PlayFileCommand;
import dev.talus.app.rules.RuleTurnCommand;
import dev.talus.app.rules.SolveFileCommand;
import dev.talus.app.rules.StrategyCommand;
import dev.talus.app.rules.SweepCommand;
import dev.talus.app.stones.CountCommand;
import dev.talus.app.stones.PeriodCommand;
import dev.talus.app.stones.SolveCommand;
import dev.talus.app.stones.TableCommand;
import dev.talus.app.stones.play.PlayCommand;
import dev.talus.app.stones.play.TurnCommand;
import dev.talus.app.web.ServeCommand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Every command, in the order of the help. The parser, the help, shell completion, the server's routes and the class-data
 * archive all follow from this one list.
 */
public enum Catalogue {
    SOLVE(
            "solve",
            Offered.EVERYWHERE,
            "stones; stones n=10**18 --explain; chomp width=6 height=5 --json; kayles --json; risk-battle;"
                    + " largest-set n=20 --json; pig goal=5 --json; pig goal=40"),
    TABLE("table", Offered.EVERYWHERE, "stones n=0..30"),
    PLAY("play", Offered.IN_A_TERMINAL, ""),
    STRATEGY("strategy", Offered.EVERYWHERE, ""),
    GAMES("games", Offered.EVERYWHERE, ""),
    RULES_OUTLINE("rules outline", Offered.BY_THE_SERVER, ""),
    RULES_TURN("rules turn", Offered.BY_THE_SERVER, ""),
    DICE_PICK("dice pick", Offered.EVERYWHERE, "--help; - --explain; - --json; pom.xml; 1,2 3,4 --csv"),
    DICE_DRAFT("dice draft", Offered.EVERYWHERE, ""),
    DICE_ODDS("dice odds", Offered.EVERYWHERE, "4d6kh3+d6! --json; 20d6"),
    DICE_VERSUS("dice versus", Offered.EVERYWHERE, "-"),
    DICE_READ("dice read", Offered.BY_THE_SERVER, ""),
    STONES_SOLVE(
            "stones solve",
            Offered.EVERYWHERE,
            "10^100 --take 1,3,4; 10^100 --take 1,3,4 --explain; 1000 --take 1,3 --misere --json; 5 7 --game kayles"),
    STONES_TABLE("stones table", Offered.EVERYWHERE, "--to 9 --take 1,3"),
    STONES_PERIOD("stones period", Offered.EVERYWHERE, ""),
    STONES_COUNT("stones count", Offered.EVERYWHERE, ""),
    STONES_PLAY("stones play", Offered.IN_A_TERMINAL, ""),
    STONES_TURN("stones turn", Offered.BY_THE_SERVER, ""),
    JUDGE("judge", Offered.IN_A_TERMINAL, "258709"),
    CHECK("check", Offered.IN_A_TERMINAL, ""),
    SERVE("serve", Offered.IN_A_TERMINAL, "");

    /** The server must never offer a command that runs a user's program. */
    private enum Offered {
        EVERYWHERE,
        IN_A_TERMINAL,
        BY_THE_SERVER
    }

    private final String words;
    private final Offered offered;
    private final String typicalArguments;

    /** Takes in {@code typicalArguments} the runs that should start quickly, with semicolons between them. */
    Catalogue(String words, Offered offered, String typicalArguments) {
        this.words = words;
        this.offered = offered;
        this.typicalArguments = typicalArguments;
    }

    /** Makes the command. Only now are its classes loaded, so a run pays for no other. */
    public Command command() {
        return switch (this) {
            case SOLVE -> new SolveFileCommand();
            case TABLE -> new SweepCommand();
            case PLAY -> new PlayFileCommand();
            case STRATEGY -> new StrategyCommand();
            case GAMES -> new GamesCommand();
            case RULES_OUTLINE -> new OutlineCommand();
            case RULES_TURN -> new RuleTurnCommand();
            case DICE_PICK -> new PickCommand();
            case DICE_DRAFT -> new DraftCommand();
            case DICE_ODDS -> new OddsCommand();
            case DICE_VERSUS -> new VersusCommand();
            case DICE_READ -> new ReadCommand();
            case STONES_SOLVE -> new SolveCommand();
            case STONES_TABLE -> new TableCommand();
            case STONES_PERIOD -> new PeriodCommand();
            case STONES_COUNT -> new CountCommand();
            case STONES_PLAY -> new PlayCommand();
            case STONES_TURN -> new TurnCommand();
            case JUDGE -> new JudgeCommand();
            case CHECK -> new CheckCommand();
            case SERVE -> new ServeCommand(routes());
        };
    }

    /** Returns its name as it is typed, such as {@code dice pick}. */
    public String words() {
        return words;
    }

    /** Returns whole command lines, without {@code talus}, whose classes the launcher loads ahead of time. */
    public List<String> typicalRuns() {
        List<String> runs = new ArrayList<>();
        if (!typicalArguments.isEmpty()) {
            for (String arguments : typicalArguments.split("; ", -1)) {
                runs.add(words + " " + arguments);
            }
        }
        return runs;
    }

    /** Returns the command that is typed as these words, if there is one. */
    public static Optional<Catalogue> named(String words) {
        for (Catalogue entry : under("")) {
            if (entry.words.equals(words)) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    /** Returns the command line's commands in a group such as {@code dice}, or all of them for the empty group. */
    public static List<Catalogue> under(String group) {
        // Loops, as the first stream of a run costs several milliseconds.
        List<Catalogue> entries = new ArrayList<>();
        for (Catalogue entry : values()) {
            if (entry.offered != Offered.BY_THE_SERVER && (group.isEmpty() || entry.words.startsWith(group + " "))) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** Returns the queries that the server offers, by their paths under {@code /api/}. */
    public static Map<String, Query> routes() {
        Map<String, Query> routes = new LinkedHashMap<>();
        for (Catalogue entry : values()) {
            if (entry.offered != Offered.IN_A_TERMINAL) {
                routes.put(entry.words.replace(' ', '/'), (Query) entry.command());
            }
        }
        return routes;
    }
}
