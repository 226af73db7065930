package towerlab.script;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import towerlab.game.Tabletop;

class ScriptProcessTest {
    @Test
    void theChildEndsWhenTheApplicationIsKilled(@TempDir Path folder) throws Exception {
        Path script = Tabletop.write(folder, "wait.js", "export default {name: 'Wait', onTouch() {}};");
        Process application = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dtowerlab.home=" + System.getProperty("towerlab.home"),
                        "towerlab.cli.Main",
                        "play",
                        script.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            Optional<ProcessHandle> child = Optional.empty();
            while (child.isEmpty() && !application.waitFor(200, TimeUnit.MILLISECONDS)) {
                child = application.children().findFirst();
            }
            application.destroyForcibly();
            ProcessHandle orphan = child.orElseThrow();
            // An orphan that nobody has reaped counts as alive, but no longer has a command.
            for (int i = 0; i < 300 && orphan.info().command().isPresent(); i++) {
                Thread.sleep(200);
            }
            assertTrue(orphan.info().command().isEmpty());
        } finally {
            application.destroyForcibly();
        }
    }
}
