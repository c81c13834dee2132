package dev.bowerbird.web.calibration;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.judging.calibration.GoldSet;
import dev.bowerbird.judging.calibration.Revision;
import dev.bowerbird.review.Submission;
import dev.bowerbird.web.desk.Times;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Frames;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import dev.bowerbird.web.page.Section;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The gold set, and the form that rates a video. Neither shows a judge's score, which would anchor the owner's. */
@Path(GoldResource.PATH)
public class GoldResource {
    static final String PATH = "/calibration/gold";

    @CheckedTemplate(basePath = "calibration")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance gold(Frame frame, Times times, GoldPage page);

        static native TemplateInstance rate(Frame frame, RatingForm form, @Nullable String skipTo);
    }

    private final Frames frames;
    private final ItemStore items;
    private final GoldSet goldSet;
    private final Clock clock;

    GoldResource(Frames frames, ItemStore items, GoldSet goldSet, Clock clock) {
        this.frames = frames;
        this.items = items;
        this.goldSet = goldSet;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> list(@RestQuery @Nullable String channel, @RestQuery @Nullable String after) {
        return frames.of(Section.JUDGES, "Gold set", channel).chain(frame -> {
            Channel shown = frame.channel();
            Times times = new Times(shown.zone(), shown.today(clock));
            return Uni.combine()
                    .all()
                    .unis(goldSet.of(shown.id()), goldSet.candidates(shown.id()))
                    .with((gold, candidates) ->
                            Pages.ok(Templates.gold(frame, times, new GoldPage(gold, candidates, after))));
        });
    }

    @GET
    @Path("/{id}")
    @Operation(hidden = true)
    public Uni<Response> form(String id) {
        return items.get(id)
                .chain(item -> frame(item)
                        .chain(frame -> Uni.combine()
                                .all()
                                .unis(goldSet.find(item.id()), following(item))
                                .with((gold, next) -> {
                                    RatingForm form = gold.map(RatingForm::of).orElseGet(() -> RatingForm.blank(item));
                                    return Pages.ok(Templates.rate(frame, form, next.orElse(null)));
                                })));
    }

    @POST
    @Path("/{id}")
    @Operation(hidden = true)
    public Uni<Response> rate(String id, @RestForm int revision, MultivaluedMap<String, String> fields) {
        return items.get(id)
                .chain(item -> frame(item)
                        .chain(frame -> following(item)
                                .chain(next -> save(item, revision, fields, next.orElse(frame.link(PATH))))));
    }

    @POST
    @Path("/{id}/remove")
    @Operation(hidden = true)
    public Uni<Response> remove(String id) {
        Notice done = Notice.good("It is out of the gold set. The video itself is as it was.");
        return items.get(id)
                .call(item -> goldSet.remove(item.id(), Submission.OWNER))
                .chain(this::frame)
                .map(frame -> Pages.redirect(frame.link(PATH), done));
    }

    private Uni<Response> save(Item item, int revision, MultivaluedMap<String, String> fields, String onward) {
        return Uni.createFrom()
                .deferred(() -> goldSet.rate(item.id(), revision, RatingForm.read(fields), Submission.OWNER))
                .map(gold -> Pages.redirect(
                        onward,
                        Notice.good("You gave “%s” a %d."
                                .formatted(gold.draft().title(), gold.rating().overall()))))
                .onFailure(Failures::expected)
                .recoverWithItem(failure -> Pages.redirect(pathOf(item.id()), Notice.of(failure)));
    }

    /** The path of the next older video to rate. Empty for the oldest, and for one that is rated already. */
    private Uni<Optional<String>> following(Item item) {
        return goldSet.candidates(item.slot().channel())
                .map(candidates -> candidates.stream()
                        .map(Revision::item)
                        .dropWhile(id -> !id.equals(item.id()))
                        .skip(1)
                        .findFirst()
                        .map(GoldResource::pathOf));
    }

    private Uni<Frame> frame(Item item) {
        return frames.of(Section.JUDGES, "Rate a video", item.slot().channel());
    }

    private static String pathOf(String item) {
        return PATH + "/" + item;
    }
}
