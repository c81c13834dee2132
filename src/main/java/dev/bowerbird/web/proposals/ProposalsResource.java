package dev.bowerbird.web.proposals;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.breeding.Breeding;
import dev.bowerbird.evolution.mutator.FirstExperiment;
import dev.bowerbird.evolution.proposals.Brakes;
import dev.bowerbird.evolution.proposals.EvolutionSettings;
import dev.bowerbird.evolution.proposals.Outcomes;
import dev.bowerbird.evolution.proposals.ProposalSummary;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.proposals.StoredProposal;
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
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/proposals")
public class ProposalsResource {
    @CheckedTemplate(basePath = "proposals")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance proposals(Frame frame, ProposalsPage page, Times times);

        static native TemplateInstance proposal(Frame frame, ProposalPage page, Times times);
    }

    private final Frames frames;
    private final Proposals proposals;
    private final Breeding breeding;
    private final Outcomes outcomes;
    private final Brakes brakes;
    private final Settings settings;
    private final Clock clock;

    ProposalsResource(
            Frames frames,
            Proposals proposals,
            Breeding breeding,
            Outcomes outcomes,
            Brakes brakes,
            Settings settings,
            Clock clock) {
        this.frames = frames;
        this.proposals = proposals;
        this.breeding = breeding;
        this.outcomes = outcomes;
        this.brakes = brakes;
        this.settings = settings;
        this.clock = clock;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> list(@RestQuery @Nullable String channel) {
        return frame(channel)
                .chain(frame -> Uni.combine()
                        .all()
                        .unis(proposals.list(), breeding.forecast(), autonomous(), brakes.reason(), outcomes.entries())
                        .with((all, forecast, autonomous, stopped, log) -> new ProposalsPage(
                                all.stream()
                                        .map(ProposalSummary::of)
                                        .map(ProposalCard::new)
                                        .toList(),
                                forecast,
                                autonomous,
                                stopped.isPresent(),
                                log,
                                clock.instant()))
                        .map(page -> Pages.ok(Templates.proposals(frame, page, times(frame)))));
    }

    @GET
    @Path("/{id}")
    @Operation(hidden = true)
    public Uni<Response> show(@RestPath String id, @RestQuery @Nullable String channel) {
        return frame(channel).chain(frame -> page(frame, id, "")).map(Pages::ok);
    }

    @POST
    @Path("/breed")
    @Operation(hidden = true)
    public Uni<Response> breed(@RestQuery @Nullable String channel, @RestForm @Nullable String experiment) {
        return frame(channel)
                .chain(frame -> Pages.redirectAfter(
                        () -> breeding.start(
                                        experiment == null || experiment.isBlank()
                                                ? null
                                                : FirstExperiment.named(experiment))
                                .replaceWith(Notice.good(
                                        "Breeding has begun. It takes a few minutes, and you can leave this page.")),
                        frame.link(Section.PROPOSALS.path())));
    }

    @POST
    @Path("/{id}/merge")
    @Operation(hidden = true)
    public Uni<Response> merge(@RestPath String id, @RestQuery @Nullable String channel) {
        return decide(id, channel, "", _ -> proposals.merge(id, Submission.OWNER));
    }

    @POST
    @Path("/{id}/decline")
    @Operation(hidden = true)
    public Uni<Response> decline(
            @RestPath String id, @RestQuery @Nullable String channel, @RestForm @Nullable String note) {
        return decide(id, channel, note, typed -> proposals.decline(id, Submission.OWNER, typed));
    }

    @POST
    @Path("/{id}/revert")
    @Operation(hidden = true)
    public Uni<Response> revert(
            @RestPath String id, @RestQuery @Nullable String channel, @RestForm @Nullable String note) {
        return decide(id, channel, note, typed -> proposals.revert(id, Submission.OWNER, typed));
    }

    /** A refused form comes back with its note. */
    private Uni<Response> decide(
            String id,
            @Nullable String channel,
            @Nullable String note,
            Function<String, Uni<StoredProposal>> decision) {
        String typed = note == null ? "" : note.replace("\r\n", "\n");
        return frame(channel)
                .chain(frame -> decision.apply(typed)
                        .map(decided ->
                                Pages.redirect(frame.link(new ProposalCard(ProposalSummary.of(decided)).path())))
                        .onFailure(Failures::expected)
                        .recoverWithUni(failure -> page(frame.with(Notice.of(failure)), id, typed)
                                .map(page -> Pages.refused(failure, page))));
    }

    private Uni<TemplateInstance> page(Frame frame, String id, String typed) {
        return Uni.combine()
                .all()
                .unis(proposals.details(id), autonomous())
                .with((details, autonomous) ->
                        Templates.proposal(frame, new ProposalPage(details, autonomous, typed), times(frame)));
    }

    private Uni<Boolean> autonomous() {
        return Workers.blocking(() -> EvolutionSettings.read(settings).autonomousMerge());
    }

    private Times times(Frame frame) {
        return new Times(frame.channel().zone(), frame.channel().today(clock));
    }

    private Uni<Frame> frame(@Nullable String channel) {
        return frames.of(Section.PROPOSALS, "Proposals", channel);
    }
}
