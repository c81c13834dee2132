package dev.bowerbird.evolution.proposals;

import com.mongodb.client.MongoCollection;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.item.Item;
import java.time.Instant;
import java.util.Date;
import org.bson.Document;

/** Proposals as if the gate had passed them, which saves their renders. */
public final class GreenProposals {
    private GreenProposals() {}

    static StoredProposal of(Proposal proposal) {
        Instant now = Instant.now();
        return StoredProposal.received(proposal, Source.BREEDING, now).moved(Stage.GREEN, now, Item.STUDIO, "");
    }

    /** For a studio in another process. Gives its id. */
    public static String store(Proposal proposal, MongoCollection<Document> proposals) {
        ProposalEntity entity = ProposalEntity.of(of(proposal), 0);
        proposals.insertOne(new Document("_id", entity.id)
                .append("format", entity.format)
                .append("version", entity.version)
                .append("stage", entity.stage)
                .append("source", entity.source)
                .append("submitted", Date.from(entity.submitted))
                .append("body", entity.body));
        return entity.id;
    }
}
