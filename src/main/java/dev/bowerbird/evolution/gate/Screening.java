package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Tools;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.evolution.gate.secrets.Leak;
import dev.bowerbird.evolution.gate.secrets.SecretScan;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All of the merge gate but the video. It needs no database, and every method blocks. */
@Singleton
public class Screening {
    private static final int MOST_FINDINGS = 100;
    private static final int LONGEST_FILE = 200;
    private static final int LONGEST_REASON = 1500;
    private static final String WITHHELD = "It breaks another rule too, which is named once the secret is gone.";

    private final StudioSecrets secrets;
    private final Tools tools;

    public Screening(StudioSecrets secrets, Tools tools) {
        this.secrets = secrets;
        this.tools = tools;
    }

    public Verdict inspect(Proposal proposal, Path variantsFolder) throws IOException {
        return inspect(proposal, variantsFolder, secrets.values());
    }

    Verdict inspect(Proposal proposal, Path variantsFolder, List<String> ownSecrets) throws IOException {
        Optional<Finding> malformed = ProposalRules.malformed(proposal);
        return malformed.isPresent()
                ? new Verdict(List.of(malformed.get()))
                : scanned(
                        ProposalRules.findings(proposal, Elders.in(variantsFolder)),
                        ProposalRules.texts(proposal),
                        ownSecrets);
    }

    public Verdict inspect(Difference difference) throws IOException {
        return scanned(difference.findings(), difference.texts(), secrets.values());
    }

    /** What a person should know beside that verdict. */
    public List<String> notes(Difference difference, Verdict verdict) {
        List<String> notes = new ArrayList<>(verdict.passed() ? difference.notes() : List.of());
        if (tools.gitleaks().isEmpty()) {
            notes.add("gitleaks is not installed, so only the built-in secret rules ran. See docs/gate.md.");
        }
        return notes;
    }

    private Verdict scanned(List<Finding> broken, List<Proposal.File> texts, List<String> ownSecrets)
            throws IOException {
        List<String> paths = Stream.concat(
                        texts.stream().map(Proposal.File::path), broken.stream().map(Finding::file))
                .distinct()
                .toList();
        SecretScan scan = new SecretScan(ownSecrets, tools.gitleaks().orElse(null));
        List<Leak> leaks = scan.leaks(paths, texts);
        boolean inAName = leaks.stream().anyMatch(Leak::inTheName);
        List<Finding> findings = new ArrayList<>();
        for (Leak leak : leaks) {
            findings.add(new Finding(inAName ? Places.ROOT : leak.file(), leak.reason(), true));
        }
        // A reason may quote its file, and any reason may quote a name.
        for (Finding finding : broken) {
            boolean leaky = leaks.stream().anyMatch(leak -> leak.file().equals(finding.file()));
            findings.add(inAName || leaky ? Finding.of(inAName ? Places.ROOT : finding.file(), WITHHELD) : finding);
        }
        return new Verdict(findings.stream()
                .distinct()
                .limit(MOST_FINDINGS)
                .map(finding -> new Finding(
                        printable(finding.file(), LONGEST_FILE).replace('\n', '?'),
                        printable(finding.reason(), LONGEST_REASON),
                        finding.secret()))
                .toList());
    }

    private static String printable(String text, int most) {
        return Excerpts.head(text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}&&[^\\n]]", "?"), most);
    }
}
