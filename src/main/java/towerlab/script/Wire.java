package towerlab.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The pipe between the application and the script process: one JSON object a line, read on a thread of its own. */
final class Wire {
    static final JsonMapper JSON = new JsonMapper();

    /** What is received once the other side has gone. */
    static final JsonNode CLOSED = object().put("closed", true);

    private final BlockingQueue<JsonNode> received = new LinkedBlockingQueue<>();
    private final PrintStream out;

    Wire(InputStream in, OutputStream out, Runnable onClosed) {
        this.out = new PrintStream(out, false, StandardCharsets.UTF_8);
        Thread reader = new Thread(() -> read(in, onClosed), "script pipe");
        reader.setDaemon(true);
        reader.start();
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    private void read(InputStream in, Runnable onClosed) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                // The JVM itself may write a warning here.
                if (line.startsWith("{")) {
                    received.add(JSON.readTree(line));
                }
            }
        } catch (IOException broken) {
            // A broken pipe means the same as a closed one.
        } finally {
            received.add(CLOSED);
            onClosed.run();
        }
    }

    void send(JsonNode message) {
        out.println(message);
        out.flush();
    }

    /** Null if nothing came in time. */
    @Nullable
    JsonNode receive(long nanos) {
        try {
            return received.poll(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }
}
