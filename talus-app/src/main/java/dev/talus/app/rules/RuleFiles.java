package dev.talus.app.rules;

import dev.talus.app.text.Formats;
import java.util.List;

/** The conventions of rule files that are no part of the language: how one is named, and how it describes itself. */
public final class RuleFiles {
    public static final String EXTENSION = ".talus";

    private RuleFiles() {}

    public static String withoutExtension(String name) {
        return name.endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : name;
    }

    /** Returns the lines of the comment at the top of a file, without their signs and safe to print. */
    public static List<String> headerComment(String text) {
        return text.lines()
                .map(String::strip)
                .takeWhile(line -> line.startsWith("#"))
                .map(line -> Formats.printable(line.substring(1).strip()))
                .toList();
    }
}
