package dev.bowerbird.web.director.memory;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.providers.web.Addresses;
import java.util.List;

/** The addresses of one agent's memory pages, staying in the channel. */
public record MemoryLinks(Agent agent, String channel) {

    static final String ROOT = "/director/memory";

    public List<Domain> domains() {
        return List.of(Domain.values());
    }

    public String home() {
        return to("");
    }

    /** A page or a form below the memory's own. */
    public String to(String path) {
        return "%s%s?agent=%s&channel=%s".formatted(ROOT, path, agent.id(), channel);
    }

    public String folder(String within) {
        return home() + "&within=" + Addresses.encoded(within);
    }

    public String moreFiles(String within, String after) {
        return folder(within) + "&after=" + Addresses.encoded(after);
    }

    public String file(String path) {
        return to("/file") + "&path=" + Addresses.encoded(path);
    }

    public String history(String within) {
        return to("/history") + "&within=" + Addresses.encoded(within);
    }

    public String commit(MemoryCommit commit) {
        return to("/commits/" + commit.id());
    }

    public String action(MemoryCommit commit, String verb) {
        return to("/commits/%s/%s".formatted(commit.id(), verb));
    }

    public String of(Agent other) {
        return new MemoryLinks(other, channel).home();
    }
}
