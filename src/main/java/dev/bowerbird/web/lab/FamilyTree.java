package dev.bowerbird.web.lab;

import dev.bowerbird.harness.lab.Survey;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every variant, newest first, with the lines of descent drawn beside them. Lengths are in pixels. */
@RegisterForReflection
public record FamilyTree(List<Branch> branches, int width) {
    private static final int SHOWN_AT_FIRST = 8;
    private static final int LANE = 16;
    private static final int WIDEST = 80;
    private static final int MARGIN = 10;

    /** How far down its row a variant's mark is. lab.css puts the name level with it. */
    private static final int MARK = 26;

    private static final int BEND = 26;

    /** Longer than any row is high. Each row clips its own lines. */
    private static final int BOTTOM = 2000;

    @RegisterForReflection
    public record Stroke(String path, boolean bold) {}

    @RegisterForReflection
    public record Branch(Relative relative, int x, int y, List<Stroke> strokes) {}

    static FamilyTree of(Survey survey) {
        Map<String, Survey.Rated> byId = new HashMap<>();
        survey.variants().forEach(variant -> byId.put(variant.id(), variant));
        List<Survey.Rated> newestFirst = childrenFirst(survey.variants(), byId);
        List<Lanes.Crossing> crossings = crossings(newestFirst, survey.leader());
        int lastLane = crossings.stream().mapToInt(Lanes.Crossing::lane).max().orElse(0);
        double spacing = Math.min(LANE, (double) WIDEST / Math.max(1, lastLane));
        IntUnaryOperator x = lane -> MARGIN + (int) Math.round(lane * spacing);
        List<Branch> branches = new ArrayList<>();
        for (int row = 0; row < newestFirst.size(); row++) {
            Survey.Rated variant = newestFirst.get(row);
            Relative relative = new Relative(
                    variant, byId.get(variant.parent()), variant.id().equals(survey.leader()));
            Lanes.Crossing crossing = crossings.get(row);
            branches.add(new Branch(relative, x.applyAsInt(crossing.lane()), MARK, strokes(crossing, x)));
        }
        return new FamilyTree(branches, x.applyAsInt(lastLane) + MARGIN);
    }

    public List<Branch> recent() {
        return branches.subList(0, Math.min(SHOWN_AT_FIRST, branches.size()));
    }

    public List<Branch> earlier() {
        return branches.subList(recent().size(), branches.size());
    }

    /** A manifest can be dated before its parent's, or even name itself as an ancestor. */
    private static List<Survey.Rated> childrenFirst(List<Survey.Rated> oldestFirst, Map<String, Survey.Rated> byId) {
        SequencedSet<Survey.Rated> placed = new LinkedHashSet<>();
        for (Survey.Rated variant : oldestFirst) {
            SequencedSet<Survey.Rated> ancestry = new LinkedHashSet<>();
            Survey.Rated next = variant;
            while (next != null && !placed.contains(next) && ancestry.add(next)) {
                next = byId.get(next.parent());
            }
            placed.addAll(ancestry.reversed());
        }
        return List.copyOf(placed.reversed());
    }

    private static List<Lanes.Crossing> crossings(List<Survey.Rated> newestFirst, @Nullable String leader) {
        Set<String> below = newestFirst.stream().map(Survey.Rated::id).collect(Collectors.toCollection(HashSet::new));
        Lanes lanes = new Lanes();
        List<Lanes.Crossing> crossings = new ArrayList<>();
        String nextOfTheLeadersLine = leader;
        for (Survey.Rated variant : newestFirst) {
            below.remove(variant.id());
            boolean bold = variant.id().equals(nextOfTheLeadersLine);
            if (bold) {
                nextOfTheLeadersLine = variant.parent();
            }
            crossings.add(lanes.next(variant.id(), below.contains(variant.parent()) ? variant.parent() : null, bold));
        }
        return crossings;
    }

    private static List<Stroke> strokes(Lanes.Crossing crossing, IntUnaryOperator x) {
        int own = x.applyAsInt(crossing.lane());
        List<Stroke> strokes = new ArrayList<>();
        for (Lanes.Line line : crossing.passing()) {
            strokes.add(new Stroke("M" + x.applyAsInt(line.lane()) + " 0V" + BOTTOM, line.bold()));
        }
        if (crossing.fromChildren() != null) {
            strokes.add(
                    new Stroke("M" + own + " 0V" + MARK, crossing.fromChildren().bold()));
        }
        if (crossing.toParent() != null) {
            int sideways = x.applyAsInt(crossing.toParent().lane()) - own;
            String path = String.format(
                    Locale.ROOT,
                    "M%d %dc0 %d %d %d %d %dV%d",
                    own,
                    MARK,
                    BEND,
                    sideways,
                    BEND / 3,
                    sideways,
                    BEND + BEND / 2,
                    BOTTOM);
            strokes.add(new Stroke(path, crossing.toParent().bold()));
        }
        strokes.sort(Comparator.comparing(Stroke::bold));
        return strokes;
    }
}
