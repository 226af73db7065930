package towerlab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds the package and uses it as a school would: far from the checkout, read-only, with no Java on the path. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class PackageTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("towerlab.home"));

    /** The shell makes this name, since this JVM's locale may have no accents. */
    private static final String PLACE = "\"$PWD/$(printf 'Salle \\303\\251l\\303\\250ves 2')\"";

    private static final String APP = PLACE + "/TowerLab/lib/app";

    @TempDir
    static Path folder;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        Process build = new ProcessBuilder(CHECKOUT.resolve("bin/package").toString(), "--image-only")
                .redirectErrorStream(true)
                .start();
        output(build);
        output(shell("mkdir home %1$s && cp -r \"$0\" %1$s && chmod -R a+rX,a-w %1$s && chmod 755 . && chmod 777 home"
                .formatted(PLACE)));
    }

    @AfterAll
    static void uninstall() throws IOException, InterruptedException {
        output(shell("chmod -R u+w . && rm -r " + PLACE));
    }

    private static Process shell(String script) throws IOException {
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        CHECKOUT.resolve("target/package/TowerLab").toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }

    private static Process towerlab(String environment, String arguments) throws IOException {
        // Root may write anywhere, unless it gives up that right.
        String unprivileged =
                "root".equals(System.getProperty("user.name")) ? "setpriv --bounding-set=-dac_override " : "";
        return shell("exec " + unprivileged
                + "env -i PATH=/nowhere LC_ALL=C.UTF-8 HOME=\"$PWD/home\" DISPLAY=\"$DISPLAY\" XAUTHORITY=\"${XAUTHORITY:-$HOME/.Xauthority}\" "
                + environment + " " + PLACE + "/TowerLab/bin/TowerLab " + arguments);
    }

    private static String output(Process process) throws IOException, InterruptedException {
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), text);
        return text;
    }

    @Test
    void theWindowOpensOnAPlayableGameWithAndWithout3d() throws IOException, InterruptedException {
        for (String environment : List.of("", "JAVA_TOOL_OPTIONS=-Dprism.order=sw")) {
            Process window = towerlab(environment, "bench window");
            // A window that cannot start its game would wait for ever.
            CompletableFuture.delayedExecutor(10, TimeUnit.MINUTES).execute(window::destroyForcibly);
            List<String> lines = new ArrayList<>();
            try (BufferedReader out = window.inputReader(StandardCharsets.UTF_8)) {
                assertTrue(
                        out.lines().anyMatch(line -> lines.add(line) && line.startsWith("secondsToPlayable")),
                        lines::toString);
            } finally {
                window.destroyForcibly().waitFor();
            }
        }
    }

    @Test
    void itPlaysAScriptedGame() throws IOException, InterruptedException {
        String result = output(towerlab("", "play " + APP + "/scripts/truth-or-dare.js --max-moves 3 --json"));
        assertTrue(result.contains("\"moves\":3"), result);
    }

    @Test
    void itRunsALessonAndDrawsAnExample() throws IOException, InterruptedException {
        String result = output(towerlab("", "check --json \"$(ls " + APP + "/lessons/*.md | head -n 1)\""));
        assertTrue(result.contains("\"ok\":true"), result);
        output(towerlab("", "render " + APP + "/examples/bridge.scene.json --out home/bridge.png"));
        assertTrue(Files.size(folder.resolve("home/bridge.png")) > 10_000);
    }

    @Test
    void itHoldsAllThatIsShippedAndNamesEveryLibrarysLicence() throws IOException {
        Path app = CHECKOUT.resolve("target/package/TowerLab/lib/app");
        for (String name : List.of("scripts", "examples", "lessons", "docs")) {
            assertEquals(files(CHECKOUT.resolve(name)), files(app.resolve(name)));
        }
        String notices = Files.readString(app.resolve("THIRD-PARTY.md"));
        List<String> libraries = files(app).stream()
                .filter(name -> name.matches(".*-\\d.*\\.jar"))
                .map(name -> name.replaceFirst("-\\d.*", ""))
                .toList();
        assertFalse(libraries.isEmpty());
        assertEquals(
                List.of(),
                libraries.stream()
                        .filter(name -> !notices.contains("`" + name + "`"))
                        .toList());
    }

    private static List<String> files(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.map(file -> root.relativize(file).toString()).sorted().toList();
        }
    }
}
