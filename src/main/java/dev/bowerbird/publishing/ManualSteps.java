package dev.bowerbird.publishing;

import java.util.List;

/** What the owner has to do for a posting, because the studio cannot. */
final class ManualSteps {
    private ManualSteps() {}

    static List<String> of(Posting posting) {
        String link = "bowerbird link %s URL".formatted(posting.key().item());
        return switch (posting.state()) {
            case EXPORTED -> List.of("Upload the exported files to YouTube, then give its address: " + link);
            case HELD ->
                List.of(open(posting), "It is private on YouTube. Set its visibility to Public when you want it seen.");
            case SCHEDULED ->
                posting.forgotten()
                        ? List.of("YouTube will still make it public. Connect again, or give its address then: " + link)
                        : List.of();
            case TO_TAKE_DOWN -> List.of(open(posting), "Set its visibility to Private, and remove any schedule.");
            case WAITING, UPLOADING, UPLOADED, PUBLISHED, REFUSED, WITHDRAWN -> List.of();
        };
    }

    static String inReport(Posting posting) {
        String steps = String.join(" ", of(posting));
        return posting.state() == Publication.State.TO_TAKE_DOWN
                ? "%s Then say so: bowerbird publish %s --taken-down"
                        .formatted(steps, posting.key().item())
                : steps;
    }

    private static String open(Posting posting) {
        if (posting.videoId() != null) {
            return "Open https://studio.youtube.com/video/%s/edit in your browser.".formatted(posting.videoId());
        }
        return "%s \"%s\" under Content in YouTube Studio."
                .formatted(
                        posting.video() == null ? "If you uploaded it, find" : "Find",
                        posting.key().title());
    }
}
