package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.util.List;

/** Reads the child out of a proposal, without a file being written. To be readable is not to have passed the gate. */
public final class ProposedVariant {
    private ProposedVariant() {}

    /** Throws {@link BadInputException} when it has no valid manifest. */
    public static Variant read(Proposal proposal) {
        String id = proposal.experiment().variant();
        return manifest(id, proposal.files()).with(Places.prompts(id, proposal.files()));
    }

    static Manifest manifest(String id, List<Proposal.File> files) {
        try {
            return files.stream()
                    .filter(file -> file.path().equals(Places.manifest(id)))
                    .findFirst()
                    .map(file -> Manifest.readStrictly(id, file.text()))
                    .orElseThrow(() -> new BadInputException("it has no manifest.json. Copy its parent's."));
        } catch (BadInputException e) {
            throw new BadInputException("%s is not valid: %s".formatted(id, e.getMessage()), e);
        }
    }
}
