package dev.bowerbird.evolution.following;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.evolution.proposals.ProposalEntity;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.lab.CensusEntity;
import dev.bowerbird.publishing.Rig;
import java.io.IOException;

/** Has the shared test studio follow a remote, from the shipped variants and no proposals, and puts it back so. */
public final class Following implements AutoCloseable {
    private static final String REMOTE = "bowerbird.variants.remote";
    private static final String TOKEN = "bowerbird.variants.token";

    private final StudioFolder studio;

    public Following(StudioFolder studio, String address, String token) throws IOException {
        this.studio = studio;
        forget();
        new VariantsFolder(studio.variants()).seed();
        at(address);
        System.setProperty(TOKEN, token);
    }

    void at(String address) {
        System.setProperty(REMOTE, address);
    }

    private void forget() throws IOException {
        Scratch.at(studio.variants()).close();
        Rig.done(CensusEntity.deleteAll());
        Rig.done(ProposalEntity.deleteAll());
    }

    @Override
    public void close() throws IOException {
        System.clearProperty(REMOTE);
        System.clearProperty(TOKEN);
        forget();
    }
}
