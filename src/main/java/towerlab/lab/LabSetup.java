package towerlab.lab;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import towerlab.scene.Block;
import towerlab.scene.Scene;
import towerlab.scene.Tower;

/**
 * What a scene file holds.
 *
 * @param stacking the recipe that its tower was last built from, if any
 */
public record LabSetup(Scene scene, @Nullable Tower stacking, Presentation view) {
    public static LabSetup of(Scene scene) {
        return new LabSetup(scene, null, Presentation.USUAL);
    }

    public LabSetup withScene(Scene value) {
        return new LabSetup(value, stacking, view);
    }

    public LabSetup withStacking(@Nullable Tower value) {
        return new LabSetup(scene, value, view);
    }

    public LabSetup withView(Presentation value) {
        return new LabSetup(scene, stacking, value);
    }

    /** Pulls on blocks that are gone go too. */
    public LabSetup withBlocks(List<Block> blocks) {
        Scene next = scene.withBlocks(blocks);
        return withScene(next.withPulls(scene.pulls().stream()
                .filter(pull -> next.indexOf(pull.blockId()) >= 0)
                .toList()));
    }

    /** With the named blocks changed. */
    public LabSetup change(Collection<String> ids, UnaryOperator<Block> change) {
        Set<String> chosen = Set.copyOf(ids);
        return withBlocks(scene.blocks().stream()
                .map(block -> chosen.contains(block.id()) ? change.apply(block) : block)
                .toList());
    }

    /** In the scene's order. */
    public List<Block> blocks(Collection<String> ids) {
        Set<String> chosen = Set.copyOf(ids);
        return scene.blocks().stream()
                .filter(block -> chosen.contains(block.id()))
                .toList();
    }

    public List<Block> blocksBut(Collection<String> ids) {
        Set<String> chosen = Set.copyOf(ids);
        return scene.blocks().stream()
                .filter(block -> !chosen.contains(block.id()))
                .toList();
    }
}
