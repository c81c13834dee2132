package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.Service;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** GitHub's REST API, for one repository. Blocking. A refusal is a {@link WorkFailedException} with the likely remedy. */
final class GitHub {
    /** The commit status that the base branch is to require. */
    static final String STATUS = "merge-gate";

    private static final String GATE_WORKFLOW = "gate.yml";
    private static final int PAGE = 100;
    private static final int MOST_PAGES = 20;
    private static final int LONGEST_DESCRIPTION = 140;
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private final GitHubSettings settings;
    private final Service api;

    GitHub(GitHubSettings settings) {
        this.settings = settings;
        this.api = new Service(
                settings.api() + "/repos/" + settings.repository(),
                settings.token(),
                Map.of(
                        "Authorization", "Bearer " + settings.token(),
                        "Accept", "application/vnd.github+json",
                        "X-GitHub-Api-Version", "2022-11-28"),
                PATIENCE);
    }

    PullRequest pullRequest(int number) {
        return PullRequest.of(call("GET", "/pulls/" + number, null, "pull-requests: read"));
    }

    List<PullRequest> openPullRequests() {
        List<PullRequest> all = new ArrayList<>();
        for (int page = 1; page <= MOST_PAGES && all.size() == (page - 1) * PAGE; page++) {
            all.addAll(pullRequests(
                    "state=open&base=%s&per_page=%d&page=%d".formatted(encode(settings.base()), PAGE, page)));
        }
        return all;
    }

    /** The latest hundred, newest first, merged or not. */
    List<PullRequest> closedPullRequests() {
        return pullRequests("state=closed&base=%s&per_page=%d".formatted(encode(settings.base()), PAGE));
    }

    /** The newest, whether open or closed. */
    Optional<PullRequest> pullRequestOf(String branch) {
        return pullRequests("state=all&head=" + encode(settings.owner() + ":" + branch)).stream()
                .findFirst();
    }

    /** Where the branch has one already, GitHub answers 422, and that one is given. */
    PullRequest open(String branch, String title, String body) {
        Service.Reply reply = api.send(
                "POST", "/pulls", Map.of("title", title, "head", branch, "base", settings.base(), "body", body));
        if (reply.succeeded()) {
            return PullRequest.of(reply.body());
        }
        Optional<PullRequest> twin = reply.status() == 422 ? pullRequestOf(branch) : Optional.empty();
        return twin.orElseThrow(() -> refusal(
                reply,
                "pull-requests: write, and Settings > Actions > General must allow Actions to create pull requests"));
    }

    void close(PullRequest pull) {
        call("PATCH", "/pulls/" + pull.number(), Map.of("state", "closed"), "pull-requests: write");
    }

    void label(PullRequest pull, String label) {
        call(
                "POST",
                "/issues/%d/labels".formatted(pull.number()),
                Map.of("labels", List.of(label)),
                "pull-requests: write");
    }

    /** What GITHUB_TOKEN opens starts no workflow until a person approves it, but a dispatch always runs. */
    void startGate(PullRequest pull) {
        Map<String, String> inputs = Map.of("number", String.valueOf(pull.number()), "head", pull.head());
        call(
                "POST",
                "/actions/workflows/%s/dispatches".formatted(GATE_WORKFLOW),
                Map.of("ref", settings.base(), "inputs", inputs),
                "actions: write");
    }

    void setStatus(String commit, boolean green, String description) {
        call(
                "POST",
                "/statuses/" + commit,
                Map.of(
                        "state",
                        green ? "success" : "failure",
                        "context",
                        STATUS,
                        "description",
                        Excerpts.head(description, LONGEST_DESCRIPTION)),
                "statuses: write");
    }

    /** False too for a commit that the gate has not seen. */
    boolean failedTheGate(String commit) {
        return call("GET", "/commits/%s/status".formatted(commit), null, "statuses: read")
                .path("statuses")
                .valueStream()
                .anyMatch(status -> status.path("context").asText().equals(STATUS)
                        && status.path("state").asText().equals("failure"));
    }

    /** Whether GitHub skips any line of the base branch's CODEOWNERS, as it does for an owner who cannot write. */
    boolean faultsCodeOwners() {
        return !call("GET", "/codeowners/errors?ref=" + encode(settings.base()), null, "contents: read")
                .path("errors")
                .isEmpty();
    }

    /**
     * Merges only if that commit is still the head. As one new commit, so that nothing that the branch added and took
     * away again enters the history. Gives GitHub's reason if it will not.
     */
    Optional<String> merge(int number, String head, String title) {
        Service.Reply reply = api.send(
                "PUT",
                "/pulls/%d/merge".formatted(number),
                Map.of(
                        "sha",
                        head,
                        "merge_method",
                        "squash",
                        "commit_title",
                        title,
                        "commit_message",
                        "It passed the merge gate at " + head + "."));
        if (reply.status() == 405 || reply.status() == 409) {
            return Optional.of(words(reply));
        }
        if (!reply.succeeded() || !reply.body().path("merged").asBoolean()) {
            throw refusal(reply, "contents: write");
        }
        return Optional.empty();
    }

    private List<PullRequest> pullRequests(String query) {
        return call("GET", "/pulls?" + query, null, "pull-requests: read")
                .valueStream()
                .map(PullRequest::of)
                .toList();
    }

    private JsonNode call(String method, String path, @Nullable Object body, String permission) {
        Service.Reply reply = api.send(method, path, body);
        if (!reply.succeeded() || (method.equals("GET") && !reply.body().isContainerNode())) {
            throw refusal(reply, permission);
        }
        return reply.body();
    }

    private WorkFailedException refusal(Service.Reply reply, String permission) {
        String words = words(reply);
        String remedy = switch (reply.status()) {
            case 401 -> "GITHUB_TOKEN is wrong or has expired.";
            case 403, 429 ->
                words.contains("rate limit") ? "Run this again later." : "The token needs %s.".formatted(permission);
            case 404 -> "Check that it exists in %s, and that the token has %s.".formatted(settings, permission);
            default -> "It is safe to run this again.";
        };
        return new WorkFailedException("GitHub answered %d (%s). %s".formatted(reply.status(), words, remedy));
    }

    private static String words(Service.Reply reply) {
        List<String> messages = reply.body().findValuesAsText("message");
        return messages.isEmpty() ? "no reason given" : String.join(": ", messages);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }
}
