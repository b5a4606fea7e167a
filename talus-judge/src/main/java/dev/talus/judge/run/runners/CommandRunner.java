package dev.talus.judge.run.runners;

import dev.talus.Budget;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Protocol;
import dev.talus.judge.run.RunError;
import dev.talus.judge.run.Runner;
import dev.talus.judge.run.host.Command;
import dev.talus.judge.run.host.Host;
import dev.talus.judge.run.host.Outcome;
import dev.talus.judge.run.host.WatchedProcess;
import dev.talus.judge.run.host.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs the shell command given with {@code --run}, such as {@code ruby sol.rb}, in a new process for each case.
 *
 * <p>The command starts in a scratch folder with a link to each entry of the user's folder, so it finds their files but
 * leaves no new ones among them. If links cannot serve, as when the command names {@code ..} or Windows allows none, it starts in the user's
 * folder itself.
 */
final class CommandRunner implements Runner {
    private static final Pattern PARENT = Pattern.compile("(?<![\\w.])\\.\\.(?![\\w.])");
    private static final int MOST_LINKS = 2_000;

    private final String command;
    private final Path usersFolder;
    private final Command shellCommand;
    private final Workspace workspace;
    private boolean started;

    CommandRunner(String command, Path usersFolder, Host host, Budget budget) {
        if (command.isBlank()) {
            throw RunError.BLANK.exception();
        }
        this.command = command;
        this.usersFolder = usersFolder;
        shellCommand = host.shellCommand(command);
        workspace = new Workspace(host, budget);
        if (PARENT.matcher(command).find() || !linkAll(usersFolder)) {
            workspace.workIn(usersFolder);
        }
    }

    /** Links let the command name the user's files, while the files that it makes land in the scratch folder. */
    private boolean linkAll(Path usersFolder) {
        try (Stream<Path> listing = Files.list(usersFolder)) {
            List<Path> entries = listing.limit(MOST_LINKS + 1).toList();
            if (entries.size() > MOST_LINKS) {
                return false;
            }
            for (Path entry : entries) {
                workspace.link(entry);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public Execution run(String input, Duration limit) {
        workspace.begin(input);
        Outcome outcome = WatchedProcess.run(workspace, shellCommand, Protocol.STREAMS, limit);
        Host host = workspace.host();
        if (!started && host.couldNotStart(outcome.status(), workspace.diagnostics())) {
            throw (host.isWindows() ? RunError.WINDOWS_COMMAND : RunError.COMMAND)
                    .exception(command, workspace.diagnostics());
        }
        Execution execution = workspace.collect(outcome);
        if (!started && execution.ending() == Execution.Ending.CRASHED) {
            MissingProgram.refuse(command, workspace.diagnostics(), usersFolder);
        }
        started = true;
        return execution;
    }

    @Override
    public void expectOutput(int characters) {
        workspace.expectOutput(characters);
    }

    @Override
    public void close() {
        workspace.close();
    }
}
