package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A pull request as GitHub last described it.
 *
 * @param head the commit at the tip of its branch
 * @param fromFork whether that branch is in another repository
 */
record PullRequest(
        int number,
        String url,
        boolean open,
        boolean merged,
        String base,
        String branch,
        String head,
        boolean fromFork,
        String author) {

    static final String MUTATORS_BRANCHES = "mutator/";
    static final String WITHHELD_BRANCHES = MUTATORS_BRANCHES + "withheld/";

    private static final String WORKFLOWS = "github-actions[bot]";

    static PullRequest of(JsonNode json) {
        return new PullRequest(
                json.path("number").asInt(),
                json.path("html_url").asText(),
                json.path("state").asText().equals("open"),
                json.hasNonNull("merged_at"),
                json.at("/base/ref").asText(),
                json.at("/head/ref").asText(),
                json.at("/head/sha").asText(),
                !json.at("/head/repo/full_name").equals(json.at("/base/repo/full_name")),
                json.at("/user/login").asText());
    }

    String headRef() {
        return "refs/pull/%d/head".formatted(number);
    }

    /** Whether it must be a proposal and nothing else. Either sign is enough. */
    boolean heldToVariants() {
        return branch.startsWith(MUTATORS_BRANCHES) || author.equals(WORKFLOWS);
    }

    /** Anyone can name a branch of their fork after the mutator, but only a writer can push one here. */
    boolean mutatorsProposal() {
        return !fromFork && branch.startsWith(MUTATORS_BRANCHES) && !branch.startsWith(WITHHELD_BRANCHES);
    }
}
