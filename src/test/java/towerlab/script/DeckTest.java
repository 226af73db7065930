package towerlab.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import towerlab.input.InputException;

class DeckTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "text,for\n\"Hop, twice\",self\nSing,\n",
                "Text;For\r\nHop, twice;self\r\n;\r\n\r\nSing;\r\n",
                "sep=;\nMy deck;;\nFOR ; TEXT;\nself ; Hop, twice ;\n;Sing;",
                "\"text\"\t\"for\"\n\"Hop, twice\"\t\"self\"\nSing"
            })
    void aTableReadsTheSameHoweverItWasSaved(String text) {
        assertEquals(
                List.of(Map.of("text", "Hop, twice", "for", "self"), Map.of("text", "Sing", "for", "")),
                Deck.parse("d.csv", text));
    }

    @Test
    void aLoneColumnAndATextFileKeepTheirCommas() {
        List<Map<String, String>> card = List.of(Map.of("text", "Hop, twice"));
        assertEquals(card, Deck.parse("d.csv", "text\nHop, twice\n"));
        assertEquals(card, Deck.parse("d.TXT", "\r\n Hop, twice \r\n\r\n"));
    }

    @Test
    void aBadDeckNamesTheCause() {
        Map.of(
                        "a,b\n1,2",
                        "d.csv:1: a table needs a row of headings",
                        "text,for\nHop, twice,self",
                        "d.csv:2: the row has more cells",
                        "text\n",
                        "no cards",
                        "text,for\n\"Hop,self",
                        "never closed",
                        "text\n" + "x\n".repeat(6000),
                        "limit of 5000")
                .forEach((text, cause) -> {
                    String message = assertThrows(InputException.class, () -> Deck.parse("d.csv", text))
                            .getMessage();
                    assertTrue(message.contains(cause), message);
                });
    }
}
