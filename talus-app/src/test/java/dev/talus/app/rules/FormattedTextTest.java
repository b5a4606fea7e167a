package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.rules.RuleFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormattedTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f"Case #{i + 1}: {word}" | Case #3: Ann
            f"{i}{-i}" | 2-2
            f"plain" | plain
            f"{{{i}}}" | {2}
            f"{'odd' if i % 2 else 'even'}" | even
            f"{f}" | 7
            """)
    void itMeansWhatItDoesInPython(String text, String value) {
        String rules = "def join(x): return 0\ndef str(x): return 0\ni = 2\nf = 7\nword = \"Ann\"\noutput " + text
                + " as \"x\"";
        assertThat(RuleFile.parse(rules).odds().get(0).chances()).containsOnlyKeys(value);
    }

    @Test
    void eachPlaceRollsAfresh() {
        assertThat(RuleFile.parse("output f\"{d2}-{d2}\" as \"x\"")
                        .odds()
                        .get(0)
                        .chances())
                .containsOnlyKeys("1-1", "1-2", "2-1", "2-2");
    }
}
