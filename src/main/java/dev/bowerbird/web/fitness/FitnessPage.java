package dev.bowerbird.web.fitness;

import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.harness.refresh.Results;
import dev.bowerbird.web.desk.Label;
import dev.bowerbird.web.page.Notice.Tone;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the Fitness page shows.
 *
 * @param after the id of the last video on the page before
 */
public record FitnessPage(
        Results.Overview overview,
        boolean connected,
        @Nullable String after) {
    private static final int VIDEOS_A_PAGE = 30;

    public Label badge() {
        return switch (overview.status()) {
            case ACTIVE -> new Label("Active", Tone.GOOD);
            case NO_DATA -> new Label("No data yet", Tone.QUIET);
            case SUSPENDED -> new Label("Suspended", Tone.BAD);
            case TERMINATED -> new Label("Terminated", Tone.BAD);
        };
    }

    public String terms() {
        return Refresher.TERMS;
    }

    public long known() {
        return overview.videos().stream()
                .filter(video -> video.fitness() != null)
                .count();
    }

    public List<Graded> videos() {
        return rest().stream().limit(VIDEOS_A_PAGE).map(Graded::new).toList();
    }

    /** Empty on the last page. */
    public String next() {
        List<Results.Result> rest = rest();
        return rest.size() > VIDEOS_A_PAGE ? rest.get(VIDEOS_A_PAGE - 1).videoId() : "";
    }

    public boolean back() {
        return rest().size() < overview.videos().size();
    }

    private List<Results.Result> rest() {
        List<Results.Result> all = overview.videos();
        int before = all.stream().map(Results.Result::videoId).toList().indexOf(Objects.requireNonNullElse(after, ""));
        return all.subList(before + 1, all.size());
    }
}
