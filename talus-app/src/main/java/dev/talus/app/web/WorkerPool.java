package dev.talus.app.web;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The server's {@link Worker} processes. One is started when none is idle, and is kept until it fails or the server closes. */
final class WorkerPool implements AutoCloseable {
    private static final String MAIN = "dev.talus.app.cli.WorkerMain";

    /** A worker that has not stopped this long after it should have is ended. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private static final long LEAST_HEAP = 64L << 20;

    private final Deque<Child> idle = new ArrayDeque<>();
    private final Set<Process> all = new HashSet<>();
    private boolean isClosed;

    /** A worker, with the route that it last served. */
    private record Child(Process process, DataInputStream in, DataOutputStream out, String route) {}

    /** Returns the work of answering a body, which has been found to be well formed. */
    Work work(String route, byte[] body) {
        return new Delegated(route, new String(body, StandardCharsets.UTF_8));
    }

    /** One that served the same route may still hold what it solved for the last move of a game. */
    private synchronized Child take(String route) throws IOException {
        idle.removeIf(child -> !child.process.isAlive());
        all.removeIf(process -> !process.isAlive());
        Optional<Child> found = idle.stream()
                .filter(child -> child.route.equals(route))
                .findFirst()
                .or(() -> Optional.ofNullable(idle.peekLast()));
        if (found.isPresent()) {
            idle.remove(found.get());
            return new Child(found.get().process, found.get().in, found.get().out, route);
        } else if (isClosed) {
            throw new OutOfBudgetException(Shortage.CANCELLED);
        }
        Process process = new ProcessBuilder(command())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        all.add(process);
        return new Child(
                process,
                new DataInputStream(new BufferedInputStream(process.getInputStream())),
                new DataOutputStream(process.getOutputStream()),
                route);
    }

    private synchronized void giveBack(Child child) {
        idle.push(child);
    }

    /** The options are the launcher's. Half of a heap is for the solver, so this gives it what one question has in the server. */
    private static List<String> command() {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + Math.max(LEAST_HEAP, 2 * ServerJob.MEMORY) / 1024 + "k",
                "-XX:-UsePerfData",
                "-XX:-DontCompileHugeMethods",
                "-XX:FreqInlineSize=100",
                "-XX:Tier3BackEdgeThreshold=2000",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-Xlog:disable"));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("-XX:(SharedArchiveFile=.*|\\+Use\\w+GC)"))
                .forEach(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), MAIN));
        return command;
    }

    /** Returns the processes that are alive, whether at work or idle. */
    synchronized List<ProcessHandle> processes() {
        return all.stream().filter(Process::isAlive).map(Process::toHandle).toList();
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        all.forEach(Process::destroyForcibly);
    }

    private final class Delegated implements Work {
        private final String route;
        private final String body;
        private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
        private volatile String progress = "";

        Delegated(String route, String body) {
            this.route = route;
            this.body = body;
        }

        @Override
        public String answer(boolean wrapped) {
            Child child;
            try {
                child = take(route);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            CompletableFuture<Frame> last = new CompletableFuture<>();
            Thread reader = new Thread(() -> converse(child, wrapped, last), "talus-worker-reader");
            reader.setDaemon(true);
            reader.start();
            CompletableFuture.anyOf(
                            last.handle((frame, failure) -> true),
                            cancelled.completeOnTimeout(
                                    true, ServerJob.MOST_TIME.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS))
                    .join();
            return finish(child, last);
        }

        private void converse(Child child, boolean wrapped, CompletableFuture<Frame> last) {
            try {
                Frame.of(Frame.Kind.QUESTION, route, body, Boolean.toString(wrapped))
                        .write(child.out);
                Frame frame = Frame.read(child.in);
                for (; frame.kind() == Frame.Kind.PROGRESS; frame = Frame.read(child.in)) {
                    progress = frame.texts().get(0);
                    // It is sent from here, so that it can neither overtake its question nor reach the next one.
                    if (cancelled.isDone()) {
                        Frame.of(Frame.Kind.CANCEL).write(child.out);
                    }
                }
                last.complete(frame);
            } catch (IOException | RuntimeException e) {
                last.completeExceptionally(e);
            }
        }

        private String finish(Child child, CompletableFuture<Frame> last) {
            Frame frame;
            try {
                frame = last.orTimeout(GRACE.toMillis(), TimeUnit.MILLISECONDS).join();
            } catch (CompletionException e) {
                boolean isLate = e.getCause() instanceof TimeoutException;
                boolean isBroken = !isLate && exitStatus(child.process) == Worker.BROKEN;
                child.process.destroyForcibly();
                // A system that is short of memory ends a process without a word.
                throw isBroken
                        ? new IllegalStateException("a worker process failed, or could not start", e)
                        : new OutOfBudgetException(isLate ? Shortage.TIME : Shortage.MEMORY);
            }
            if (frame.kind() == Frame.Kind.ANSWER) {
                giveBack(child);
                return frame.texts().get(0);
            }
            int status = Integer.parseInt(frame.texts().get(0));
            // A bug or a lack of memory may have left anything half done, even the loading of a class.
            if (status >= 500) {
                child.process.destroyForcibly();
            } else {
                giveBack(child);
            }
            throw new ErrorResponse(status, frame.texts().get(1));
        }

        /** Returns 0 for a process that does not end. */
        private static int exitStatus(Process process) {
            return process.onExit()
                    .thenApply(Process::exitValue)
                    .completeOnTimeout(0, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }

        @Override
        public void cancel() {
            cancelled.complete(true);
        }

        @Override
        public String progress() {
            return progress;
        }
    }
}
