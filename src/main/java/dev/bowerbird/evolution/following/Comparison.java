package dev.bowerbird.evolution.following;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.remote.VariantsTree;
import dev.bowerbird.genome.Manifest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.lib.ObjectId;

/** Sets the remote's variants beside the studio's. It changes neither. Blocking. */
final class Comparison {
    /**
     * What the studio knows of variants apart from its folder.
     *
     * @param adopted those that it has taken from a remote
     * @param ended those that are not to be merged again: merged once, declined or reverted
     */
    record Past(Trail trail, Set<String> adopted, Set<String> ended) {}

    /** Every studio starts from it, so it is the same variant everywhere. */
    private static final String SHIPPED = "variant_1";

    private final VariantsTree theirs;
    private final Path ours;
    private final Past past;
    private final Map<String, ObjectId> folders;
    private final Map<String, Experiment> entries = new LinkedHashMap<>();
    private final Set<String> namesakes = new HashSet<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Offer> offers = new ArrayList<>();

    private Comparison(VariantsTree theirs, Path ours, Past past) throws IOException {
        this.theirs = theirs;
        this.ours = ours;
        this.past = past;
        this.folders = theirs.variants();
        theirs.log().experiments().forEach(entry -> entries.putIfAbsent(entry.variant(), entry));
    }

    static Comparison of(VariantsTree theirs, Path ours, Past past) throws IOException {
        Comparison comparison = new Comparison(theirs, ours, past);
        comparison.compareShared();
        comparison.findOffers();
        return comparison;
    }

    /** The oldest in the remote's log whose parents the studio has. Its own children come up once it is adopted. */
    Optional<Offer> next() {
        return offers.stream().findFirst();
    }

    /** On each variant that differs, or that cannot be offered as the remote has it. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    private void compareShared() throws IOException {
        for (Map.Entry<String, ObjectId> folder : folders.entrySet()) {
            String variant = folder.getKey();
            if (!isHere(variant) || same(variant, folder.getValue())) {
                continue;
            }
            if (past.adopted().contains(variant) || variant.equals(SHIPPED)) {
                notes.add("The remote's %s differs from the studio's, which stays as it is.".formatted(variant));
            } else {
                namesakes.add(variant);
                notes.add("The studio has another %s of its own, so the remote's is left out, with its descendants."
                        .formatted(variant));
            }
        }
        past.adopted().stream()
                .filter(variant -> isHere(variant) && !folders.containsKey(variant))
                .sorted()
                .forEach(variant -> notes.add("The remote no longer has %s. The studio keeps it.".formatted(variant)));
    }

    private void findOffers() throws IOException {
        for (Map.Entry<String, ObjectId> folder : folders.entrySet()) {
            if (isNew(folder.getKey()) && !entries.containsKey(folder.getKey())) {
                supplyEntry(folder.getKey(), folder.getValue());
            }
        }
        for (Experiment entry : entries.values()) {
            ObjectId folder = folders.get(entry.variant());
            if (folder != null && isNew(entry.variant())) {
                consider(entry, folder);
            }
        }
    }

    /** The gate lets a person leave the entry out, or word it freely. */
    private void supplyEntry(String variant, ObjectId folder) throws IOException {
        try {
            Manifest manifest = theirs.manifest(variant, folder);
            entries.put(
                    variant,
                    new Experiment(
                            variant,
                            LocalDate.ofInstant(manifest.createdAt(), ZoneOffset.UTC),
                            Objects.requireNonNullElse(manifest.parent(), ""),
                            manifest.crossedWith(),
                            "Made by hand, on the remote.",
                            "None was given in the log's form, and no effect was predicted.",
                            0));
        } catch (BadInputException unreadable) {
            // Without the reason, which quotes a text that has not been scanned for secrets.
            leaveOut(variant, "Its manifest is not valid. See why with: bowerbird variants check");
        }
    }

    private void consider(Experiment entry, ObjectId folder) throws IOException {
        List<String> parents = Offer.parents(entry);
        if (parents.stream().anyMatch(parent -> !folders.containsKey(parent) || namesakes.contains(parent))) {
            leaveOut(entry.variant(), "The studio and the remote do not share its parent.");
        } else if (parents.stream().allMatch(this::isHere) && offers.isEmpty()) {
            offer(entry, folder);
        }
    }

    private void offer(Experiment entry, ObjectId folder) throws IOException {
        try {
            Offer offer = new Offer(
                    Proposal.of(entry, theirs.files(entry.variant(), folder)),
                    Hashes.of(folder.name() + ExperimentsLog.entry(entry)));
            if (!past.trail().hasRefused(offer)) {
                offers.add(offer);
            }
        } catch (BadInputException notPlain) {
            leaveOut(entry.variant(), String.valueOf(notPlain.getMessage()));
        }
    }

    private void leaveOut(String variant, String why) {
        notes.add("The remote's %s is left out. %s".formatted(variant, why));
    }

    private boolean isNew(String variant) {
        return !isHere(variant) && !past.ended().contains(variant);
    }

    private boolean isHere(String variant) {
        return Files.exists(ours.resolve(variant));
    }

    private boolean same(String variant, ObjectId folder) throws IOException {
        try {
            for (Proposal.File file : theirs.files(variant, folder)) {
                Path own = ours.resolve(file.path().substring(VariantsTree.PREFIX.length()));
                if (!Files.isRegularFile(own)
                        || !file.text().equals(new String(Files.readAllBytes(own), StandardCharsets.UTF_8))) {
                    return false;
                }
            }
            return true;
        } catch (BadInputException notPlain) {
            return false;
        }
    }
}
