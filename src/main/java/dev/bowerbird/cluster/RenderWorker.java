package dev.bowerbird.cluster;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.providers.bucket.Bucket;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import dev.bowerbird.render.Renderer;
import dev.bowerbird.render.Take;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/** What runs in a Job's pod. It needs the bucket, and no database, studio folder or API server. */
public final class RenderWorker {
    public static final String COMMAND = "render-job";

    /** Begins the line by which the studio finds the reason in what the pod printed last. */
    static final String FAILED = "Render failed: ";

    /** Kubernetes keeps the last 2,048 bytes. */
    private static final int LONGEST_REASON = 500;

    private static final int PERCENT_A_STEP = 10;

    private final Tools tools;

    public RenderWorker(Tools tools) {
        this.tools = tools;
    }

    /** Blocks. Safe to repeat. It only gets and puts objects of its own render, so its key need allow no more. */
    public void perform(String name) throws IOException {
        if (!Order.isName(name)) {
            throw new BadInputException(
                    "\"%.80s\" is not the name of a render Job. The studio gives it.".formatted(name));
        }
        try (Bucket bucket = new Bucket(ClusterSettings.bucket(tools));
                Scratch scratch = Scratch.create()) {
            Parcel parcel = new Parcel(bucket, name);
            Path media = Files.createDirectory(scratch.resolve("media"));
            Rendered rendered = new Renderer(tools)
                    .render(
                            parcel.fetchOrder(media).storyboard(),
                            media,
                            scratch.resolve("video.mp4"),
                            RenderOptions.DEFAULT.withEncoder(null, tools),
                            new Reporter(parcel));
            parcel.sendResult(rendered.video(), Take.of(rendered));
        }
    }

    /** To be printed last. */
    public static String lastWords(Throwable failure) {
        return FAILED + Excerpts.head(Failures.describe(failure).replaceAll("\\s+", " "), LONGEST_REASON);
    }

    private static final class Reporter implements DoubleConsumer {
        private final Parcel parcel;
        private int told;

        Reporter(Parcel parcel) {
            this.parcel = parcel;
        }

        @Override
        public void accept(double share) {
            int percent = (int) (100 * share);
            if (percent >= told + PERCENT_A_STEP && percent < 100) {
                told = percent;
                try {
                    parcel.sendProgress(percent);
                } catch (WorkFailedException outage) {
                    // The storage may be back by the time the video is done.
                }
            }
        }
    }
}
