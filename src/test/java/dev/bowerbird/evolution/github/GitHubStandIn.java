package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.remote.BareRepository;
import dev.bowerbird.evolution.remote.GitOverHttp;
import dev.bowerbird.evolution.remote.Loopback;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * GitHub for one repository, on loopback: its git server, and the part of its API that the commands use. It holds the
 * token to the permissions that it is given, and merges with the real git.
 */
final class GitHubStandIn implements AutoCloseable {
    static final String REPOSITORY = "owner/studio";
    static final String TOKEN = "token-of-the-workflow";
    static final String BOT = "github-actions[bot]";

    static final class Pull {
        int number;
        String branch;
        String author;
        String repository = REPOSITORY;
        String base = "main";
        String title = "";
        String body = "";
        boolean open = true;
        boolean merged;
        final Set<String> labels = new TreeSet<>();
    }

    private record Answer(int status, Object body) {
        static Answer refusal(int status, String message) {
            return new Answer(status, Map.of("message", message));
        }
    }

    final BareRepository git;
    final List<Pull> pulls = new ArrayList<>();
    final List<JsonNode> dispatches = new ArrayList<>();
    final Map<String, JsonNode> statuses = new HashMap<>();
    final Loopback server = new Loopback(this::handle);

    /** As a job's {@code permissions}. */
    volatile JsonNode permissions = Json.mapper().createObjectNode();

    volatile boolean actionsMayOpenPullRequests = true;
    volatile boolean ownerIsUnknown;
    volatile boolean requiresApproval;

    /** Runs once, just before the next request that begins so. */
    private final Map<String, Runnable> events = new HashMap<>();

    GitHubStandIn(BareRepository git) throws IOException {
        this.git = git;
    }

    Map<String, String> environment() {
        return Map.of(
                "GITHUB_REPOSITORY",
                REPOSITORY,
                "GITHUB_TOKEN",
                TOKEN,
                "GITHUB_SERVER_URL",
                server.address(),
                "GITHUB_API_URL",
                server.address());
    }

    String gitAddress() {
        return server.address() + "/" + REPOSITORY + ".git";
    }

    synchronized void before(String request, Runnable event) {
        events.put(request, event);
    }

    synchronized Pull opened(String branch, String author) {
        Pull pull = new Pull();
        pull.number = pulls.size() + 1;
        pull.branch = branch;
        pull.author = author;
        pulls.add(pull);
        git.inBare("symbolic-ref", "refs/pull/%d/head".formatted(pull.number), "refs/heads/" + branch);
        return pull;
    }

    String head(Pull pull) {
        return git.inBare("rev-parse", "refs/heads/" + pull.branch);
    }

    synchronized String state(String commit) {
        return statuses.containsKey(commit) ? statuses.get(commit).path("state").asText() : "none";
    }

    private synchronized void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        if (path.startsWith("/" + REPOSITORY + ".git/")) {
            boolean pushes = exchange.getRequestURI().toString().endsWith("receive-pack");
            new GitOverHttp(git.bare, may("contents", pushes) ? TOKEN : "another").handle(exchange);
            return;
        }
        String request = exchange.getRequestMethod() + " " + path.replaceFirst("^/repos/" + REPOSITORY, "");
        events.getOrDefault(request, () -> {}).run();
        events.remove(request);
        Answer answer = admit(exchange, request);
        Loopback.answer(exchange, answer.status(), answer.status() == 204 ? "" : Json.write(answer.body()));
    }

    private Answer admit(HttpExchange exchange, String request) throws IOException {
        Headers headers = exchange.getRequestHeaders();
        if (!("Bearer " + TOKEN).equals(headers.getFirst("Authorization"))) {
            return Answer.refusal(401, "Bad credentials: " + headers.getFirst("Authorization"));
        }
        if (!headers.containsKey("User-Agent") || !"2022-11-28".equals(headers.getFirst("X-GitHub-Api-Version"))) {
            return Answer.refusal(400, "A header is missing");
        }
        if (!may(scope(request), !request.startsWith("GET"))) {
            return Answer.refusal(403, "Resource not accessible by integration");
        }
        Map<String, String> query = new HashMap<>();
        for (String pair : String.valueOf(exchange.getRequestURI().getQuery()).split("&", -1)) {
            query.put(pair.replaceFirst("=.*", ""), pair.replaceFirst(".*?=", ""));
        }
        return route(request, query, Json.mapper().readTree(exchange.getRequestBody()));
    }

    private static String scope(String request) {
        if (request.endsWith("/merge") || request.contains("/codeowners/")) {
            return "contents";
        }
        if (request.contains("/status")) {
            return "statuses";
        }
        return request.contains("/actions/") ? "actions" : "pull-requests";
    }

    private boolean may(String scope, boolean writes) {
        String granted = permissions.path(scope).asText();
        return granted.equals("write") || (!writes && granted.equals("read"));
    }

    private Answer route(String request, Map<String, String> query, JsonNode body) {
        String id = request.replaceFirst("\\w+ /\\w+/?([^/]*).*", "$1");
        String shape = request.replaceFirst("/([0-9a-f]{40}|\\d+)(?=/|$)", "/{id}");
        if (shape.matches(".* /(pulls|issues)/\\{id}.*") && Integer.parseInt(id) > pulls.size()) {
            return Answer.refusal(404, "Not Found");
        }
        return switch (shape) {
            case "GET /pulls" -> list(query);
            case "POST /pulls" -> create(body);
            case "GET /pulls/{id}" -> new Answer(200, json(pull(id)));
            case "PATCH /pulls/{id}" -> {
                pull(id).open = !body.path("state").asText().equals("closed");
                yield new Answer(200, json(pull(id)));
            }
            case "PUT /pulls/{id}/merge" -> merge(pull(id), body);
            case "POST /issues/{id}/labels" -> {
                body.path("labels").forEach(label -> pull(id).labels.add(label.asText()));
                yield new Answer(200, List.of());
            }
            case "POST /statuses/{id}" -> setStatus(id, body);
            case "GET /commits/{id}/status" ->
                new Answer(200, Map.of("statuses", statuses.containsKey(id) ? List.of(statuses.get(id)) : List.of()));
            case "GET /codeowners/errors" ->
                new Answer(
                        200, Map.of("errors", ownerIsUnknown ? List.of(Map.of("kind", "Unknown owner")) : List.of()));
            case "POST /actions/workflows/gate.yml/dispatches" -> dispatch(body);
            default -> Answer.refusal(404, "Not Found");
        };
    }

    private Answer list(Map<String, String> query) {
        int size = Integer.parseInt(query.getOrDefault("per_page", "30"));
        return new Answer(
                200,
                pulls.reversed().stream()
                        .filter(pull -> List.of("all", pull.open ? "open" : "closed")
                                .contains(query.getOrDefault("state", "open")))
                        .filter(pull -> !query.containsKey("head")
                                || query.get("head").equals(pull.repository.replaceFirst("/.*", ":") + pull.branch))
                        .skip((Long.parseLong(query.getOrDefault("page", "1")) - 1) * size)
                        .limit(size)
                        .map(this::json)
                        .toList());
    }

    private Answer create(JsonNode body) {
        String branch = body.path("head").asText();
        if (!actionsMayOpenPullRequests) {
            return Answer.refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
        }
        if (pulls.stream().anyMatch(pull -> pull.open && pull.branch.equals(branch))) {
            return invalid("A pull request already exists for owner:" + branch);
        }
        if (git.inBare("branch", "--list", branch).isEmpty() || !body.hasNonNull("title")) {
            return invalid("A field is invalid");
        }
        if (git.inBare("diff", "--name-only", body.path("base").asText() + "..." + branch)
                .isEmpty()) {
            return invalid("No commits between main and " + branch);
        }
        Pull pull = opened(branch, BOT);
        pull.title = body.path("title").asText();
        pull.body = body.path("body").asText();
        return new Answer(201, json(pull));
    }

    private Answer dispatch(JsonNode body) {
        JsonNode declared = Workflows.read("gate").at("/on/workflow_dispatch/inputs");
        JsonNode given = body.path("inputs");
        boolean fits = given.size() == declared.size()
                && given.properties().stream()
                        .allMatch(input ->
                                declared.has(input.getKey()) && input.getValue().isTextual());
        if (!fits || !body.path("ref").asText().equals("main")) {
            return invalid("Unexpected inputs provided");
        }
        dispatches.add(given);
        return new Answer(204, "");
    }

    private Answer setStatus(String commit, JsonNode body) {
        if (body.path("description").asText().length() > 140
                || !body.path("context").asText().equals("merge-gate")) {
            return invalid("A field is invalid");
        }
        statuses.put(commit, body);
        return new Answer(201, body);
    }

    /** It requires no status, so that only the commands stand between a red pull request and main. */
    private Answer merge(Pull pull, JsonNode body) {
        if (body.has("sha") && !body.path("sha").asText().equals(head(pull))) {
            return Answer.refusal(409, "Head branch was modified. Review and try the merge again.");
        }
        if (!pull.open
                || requiresApproval
                || !body.path("merge_method").asText().equals("squash")) {
            return Answer.refusal(405, "Pull Request is not mergeable");
        }
        git.checkOut("main");
        git.inClone("fetch", "origin", pull.branch);
        git.inClone("merge", "--squash", "FETCH_HEAD");
        pull.open = false;
        pull.merged = true;
        return new Answer(200, Map.of("merged", true, "sha", git.push("main")));
    }

    private static Answer invalid(String why) {
        return new Answer(422, Map.of("message", "Validation Failed", "errors", List.of(Map.of("message", why))));
    }

    private Pull pull(String number) {
        return pulls.get(Integer.parseInt(number) - 1);
    }

    private Map<String, Object> json(Pull pull) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("number", pull.number);
        json.put("html_url", "%s/%s/pull/%d".formatted(server.address(), REPOSITORY, pull.number));
        json.put("state", pull.open ? "open" : "closed");
        json.put("merged_at", pull.merged ? "2027-03-01T06:00:00Z" : null);
        json.put("user", Map.of("login", pull.author));
        json.put("base", Map.of("ref", pull.base, "repo", Map.of("full_name", REPOSITORY)));
        json.put("head", Map.of("ref", pull.branch, "sha", head(pull), "repo", Map.of("full_name", pull.repository)));
        return json;
    }

    @Override
    public void close() {
        server.close();
    }
}
