package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.remote.Addresses;
import dev.bowerbird.evolution.remote.GitRemote;

/**
 * Which repository on which GitHub. A workflow is given all of it but the token.
 *
 * @param repository as {@code owner/name}
 * @param base the branch that proposals are merged into
 */
public record GitHubSettings(String api, String repository, String base, GitRemote git, String token) {

    public static GitHubSettings read(Settings settings) {
        String repository = Variables.required(settings, "GITHUB_REPOSITORY");
        if (!repository.matches("[\\w-]+/(?!\\.+$)[\\w.-]+")) {
            throw new BadInputException("GITHUB_REPOSITORY must be an owner and a name, with a slash between them.");
        }
        String token = Variables.token(settings, "GITHUB_TOKEN");
        String server = address(settings, "BOWERBIRD_GITHUB_URL", "GITHUB_SERVER_URL", "https://github.com");
        return new GitHubSettings(
                address(settings, "BOWERBIRD_GITHUB_API_URL", "GITHUB_API_URL", "https://api.github.com"),
                repository,
                GitRemote.branch(
                        settings.variable("BOWERBIRD_GITHUB_BRANCH").orElse("main"), "BOWERBIRD_GITHUB_BRANCH"),
                new GitRemote("%s/%s.git".formatted(server, repository), token),
                token);
    }

    String owner() {
        return repository.substring(0, repository.indexOf('/'));
    }

    private static String address(Settings settings, String ours, String githubs, String usual) {
        String name = settings.variable(ours).isPresent() ? ours : githubs;
        return Addresses.web(settings.variable(name).orElse(usual), name);
    }

    @Override
    public String toString() {
        return repository;
    }
}
