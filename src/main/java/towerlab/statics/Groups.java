package towerlab.statics;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sorts blocks, by their indices, into groups that are linked (union-find). */
final class Groups {
    private final int[] parent;

    Groups(int count) {
        parent = IntStream.range(0, count).toArray();
    }

    void link(int a, int b) {
        parent[root(a)] = root(b);
    }

    int root(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** The groups that these members fall into, by their roots. */
    Map<Integer, List<Integer>> of(IntStream members) {
        return members.boxed().collect(Collectors.groupingBy(this::root, TreeMap::new, Collectors.toList()));
    }
}
