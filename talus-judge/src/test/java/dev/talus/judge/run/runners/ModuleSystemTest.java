package dev.talus.judge.run.runners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Protocol;
import dev.talus.judge.run.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A JavaScript solution is CommonJS or an ES module by Node's own rules. */
@Tag("slow")
class ModuleSystemTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);
    private static final String TELL = "\nconsole.log(this === undefined ? 'module' : 'commonjs');";

    @TempDir
    Path folder;

    private String system(String name, String source) throws CompileFailure {
        try (Runner runner = Compilers.compile(folder.resolve(name).toString(), source + TELL, Protocol.STREAMS)) {
            Execution execution = runner.run("", LIMIT);
            assertThat(execution.ending()).as(execution.errors()).isEqualTo(Execution.Ending.FINISHED);
            return execution.output().strip();
        }
    }

    private void manifest(String place, String json) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve(place)).resolve("package.json"), json);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "a.js|;|commonjs",
                "a.mjs|;|module",
                "a.js|const n = 1; import fs from 'fs';|module",
                "a.js|export {};|module",
                "a.js|await 0;|module",
                "a.js|console.assert(await 1);|module",
                "a.js|import.meta.url;|module",
                "a.js|const __dirname = '.';|module",
                "a.js|var await = 1;|commonjs",
                "a.js|import('node:fs').then((fs) => fs.readFileSync(0));|commonjs",
                "a.js|/*\\nimport fs from 'fs';\\n*/ require('fs');|commonjs",
                "a.js|`\\nimport fs from 'fs';\\n`;|commonjs",
                "a.txt|import fs from 'fs';|module"
            })
    void theExtensionDecidesAndElseTheSyntax(String name, String source, String system) throws CompileFailure {
        assertThat(system(name, source.replace("\\n", "\n"))).isEqualTo(system);
    }

    @Test
    void theNearestPackageDecidesUnlessTheExtensionDoes() throws Exception {
        manifest("", "{\"type\": \"module\"}");
        manifest("untyped", "{\"scripts\": {\"type\": \"module\"}}");
        manifest("old", "{\"type\": \"commonjs\"}");
        manifest("broken", "{");
        assertThat(system("deep/inside/a.js", "")).isEqualTo("module");
        assertThat(system("a.cjs", "")).isEqualTo("commonjs");
        assertThat(system("untyped/a.js", "")).isEqualTo("commonjs");
        assertThat(system("node_modules/a.js", "")).isEqualTo("commonjs");
        assertThat(system("old/a.mjs", "")).isEqualTo("module");
        assertThatThrownBy(() -> system("old/a.js", "export {};")).isInstanceOf(CompileFailure.class);
        assertThatThrownBy(() -> system("broken/a.js", "")).hasMessageStartingWith("run.package");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.cjs|await 0;|await is only valid",
                "a.mjs|with (Math) {}|Strict mode",
                "a.js|export {}; f(]);|Unexpected token ']'",
                "a.js|with (Math) {} f(]);|Unexpected token ']'"
            })
    void aSyntaxErrorIsThatOfTheSystemMeant(String name, String source, String complaint) {
        assertThatThrownBy(() -> system(name, source))
                .isInstanceOf(CompileFailure.class)
                .hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import fs from 'fs'; function solution(dice) { return dice[1]; }",
                "export const solution = (dice) => dice[1]; await 0;",
                "export default (dice) => dice[1]; // the solution",
                "exports.solution = (dice) => dice[1]; if (require.main === module) throw 1;"
            })
    void aFunctionIsFoundInEitherSystem(String source) throws CompileFailure {
        try (Runner runner = Compilers.compile(folder.resolve("a.js").toString(), source, Protocol.FUNCTION)) {
            assertThat(runner.confirm("[[1,2],[3,4]]", LIMIT).output()).isEqualTo("[3, 4]");
        }
    }
}
