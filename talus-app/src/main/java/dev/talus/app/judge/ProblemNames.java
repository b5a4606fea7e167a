package dev.talus.app.judge;

import dev.talus.InputException;
import dev.talus.app.text.Formats;
import dev.talus.judge.JudgeError;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds listed problems by what people have at hand: an address, the code that a site shows, a title, or some words. */
final class ProblemNames {
    private static final int MOST_SUGGESTED = 8;

    /** Other names of the judges, each followed by the one in the IDs. */
    private static final List<String> JUDGES = List.of(
            "boj|백준|acmicpcnetproblem", "baekjoon",
            "프로그래머스", "programmers",
            "cf|코드포스", "codeforces",
            "lc|리트코드", "leetcode");

    private ProblemNames() {}

    /** Returns the one problem that has this address or code, as {@code abc270_d}, {@code 451A} and {@code boj-9655}. */
    static Optional<ProblemEntry> identify(String typed, List<ProblemEntry> all) {
        String code = code(typed);
        return only(
                all,
                entry -> code.equals(squeezed(fullId(entry)))
                        || code.equals(squeezed(fullId(entry).replaceFirst("^[a-z]+-", "")))
                        || entry.link().map(ProblemNames::code).equals(Optional.of(code)));
    }

    /** Returns the one problem to which its site gives this title. */
    static Optional<ProblemEntry> titled(String typed, List<ProblemEntry> all) {
        return only(all, entry -> squeezed(entry.name()).equals(squeezed(typed)));
    }

    /**
     * Returns the problems that have every one of some words in their ID or titles, where Korean may be spaced otherwise. A
     * number must be whole there, and one alone must be in the ID.
     */
    static List<ProblemEntry> search(List<String> typed, List<ProblemEntry> all) {
        List<Pattern> words = typed.stream()
                .flatMap(text -> Pattern.compile("[\\s-]+").splitAsStream(text.strip()))
                .map(ProblemNames::pattern)
                .toList();
        boolean isNumber = String.join(" ", typed).strip().matches("[0-9]+");
        return all.stream()
                .filter(entry -> words.stream()
                        .allMatch(word -> word.matcher(
                                        isNumber
                                                ? entry.id()
                                                : fullId(entry) + " " + entry.name() + " " + entry.title())
                                .find()))
                .toList();
    }

    /** Returns the error for a name that is no problem's, with those that it may mean. */
    static InputException unknown(String typed, List<ProblemEntry> all) {
        List<String> near =
                search(List.of(typed), all).stream().map(ProblemEntry::id).toList();
        return near.isEmpty()
                ? JudgeError.UNLISTED.exception(typed)
                : JudgeError.UNKNOWN.exception(typed, Formats.list(near, MOST_SUGGESTED));
    }

    private static Pattern pattern(String word) {
        return Pattern.compile(
                word.matches("[0-9]+")
                        ? "(?<![0-9])" + word + "(?![0-9])"
                        : Pattern.quote(withJudge(word.toLowerCase(Locale.ROOT)))
                                .replaceAll("(?<=[가-힣])(?=[가-힣0-9])", "\\\\E ?\\\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private static Optional<ProblemEntry> only(List<ProblemEntry> all, Predicate<ProblemEntry> fits) {
        List<ProblemEntry> found = all.stream().filter(fits).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** The ID of a numbered problem does not name its judge. Of those, only Baekjoon's have no link. */
    private static String fullId(ProblemEntry entry) {
        return !entry.id().matches("[0-9]+")
                ? entry.id()
                : (entry.link().isPresent() ? "programmers-" : "baekjoon-") + entry.id();
    }

    /** Drops what differs between the addresses of one statement, and between the spellings of one code. */
    private static String code(String typed) {
        return withJudge(squeezed(typed.toLowerCase(Locale.ROOT)
                .replaceFirst("^(https?://)?(www\\.)?", "")
                .replaceFirst("[?#].*", "")
                .replaceFirst("^(leetcode\\.com/problems/[^/]+).*", "$1")
                .replaceFirst("/contest/([0-9]+)/problem/", "/problemset/problem/$1/")));
    }

    private static String withJudge(String code) {
        String named = code;
        for (int i = 0; i < JUDGES.size(); i += 2) {
            named = named.replaceFirst("^(" + JUDGES.get(i) + ")(?=[0-9]|$)", JUDGES.get(i + 1));
        }
        return named;
    }

    private static String squeezed(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
