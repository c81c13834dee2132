package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "proposals")
public class ProposalEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public long version;
    public String stage = "";
    public String source = "";
    public Instant submitted = Instant.EPOCH;
    public Document body = new Document();

    static ProposalEntity of(StoredProposal proposal, long version) {
        ProposalEntity entity = new ProposalEntity();
        entity.id = proposal.id();
        entity.version = version;
        entity.stage = proposal.stage().label();
        entity.source = proposal.source().label();
        entity.submitted = proposal.submittedAt();
        entity.body = Bodies.of(proposal);
        return entity;
    }

    StoredProposal toProposal() {
        return Bodies.read(body, format, FORMAT, StoredProposal.class);
    }
}
