package towerlab.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import towerlab.input.Shipped;
import towerlab.script.ScriptHost;

/** Loads the classes that a start needs, so that the launcher can have Java archive them. It needs no display. */
final class Rehearsal {
    /** These are loaded whole, since using them would take a window. */
    private static final Pattern WINDOW_JARS = Pattern.compile("(towerlab|javafx-).*\\.jar");

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        PrintWriter silent = new PrintWriter(Writer.nullWriter());
        String scene =
                Shipped.folder("examples").resolve("late-game.scene.json").toString();
        Main.run(silent, silent, "--help");
        Main.run(silent, silent, "analyze", scene, "--json");
        Main.run(silent, silent, "simulate", scene, "--seconds", "0.01");
        ScriptHost.rehearse();
        for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
            if (WINDOW_JARS.matcher(new File(entry).getName()).matches()) {
                try (JarFile jar = new JarFile(entry)) {
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class"))
                            .forEach(Rehearsal::load);
                }
            }
        }
        System.exit(0);
    }

    private static void load(String file) {
        try {
            Class.forName(
                    file.substring(0, file.lastIndexOf('.')).replace('/', '.'),
                    false,
                    Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError forAnotherPlatform) {
            // It is simply left out of the archive.
        }
    }
}
