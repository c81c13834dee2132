package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.credit.Crediting;
import dev.bowerbird.harness.retention.Retentions;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.publishing.Airings;
import dev.bowerbird.publishing.Alarms;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import dev.bowerbird.publishing.youtube.Credentials;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.util.List;

/** The publishing rig, whose channel is the lab channel, with the harness on the same clock. */
public final class FitnessRig implements AutoCloseable {
    public final Rig rig = new Rig();
    public final Channel channel = rig.channel;
    public final Closures closures = bean(Closures.class);
    public final Scoreboard scoreboard = bean(Scoreboard.class);
    public final Observations observations =
            new Observations(closures, scoreboard, bean(LabChannel.class), bean(EventLog.class), rig);
    public final Retentions retentions = bean(Retentions.class);
    public Refresher refresher;

    public FitnessRig() throws IOException {
        restart();
        Rig.done(observations.rebuildScoreboard());
    }

    /** Makes every part anew, so that only the database and the studio folder remember anything. */
    public void restart() {
        RefreshStore store = new RefreshStore();
        Refresh refresh = new Refresh(
                bean(Credentials.class),
                rig.api(),
                bean(Alarms.class),
                bean(Airings.class),
                closures,
                observations,
                retentions,
                store,
                new Crediting(observations, rig.publications, bean(ItemStore.class), rig.studio),
                rig);
        refresher = new Refresher(refresh, store, closures, bean(Leases.class), rig);
        rig.tell(refresher);
    }

    /** Connects, and turns API scoring on. */
    public void connect() throws Exception {
        rig.connect();
        Rig.done(refresher.scoring(channel, true));
    }

    /** An item that goes public at the next posting time, to which the clock moves. */
    public String aired(String title) throws IOException {
        String item = rig.approved(title);
        rig.publish();
        rig.moveTo(rig.publication(item).postAt());
        rig.publish();
        return item;
    }

    /** An item that the owner uploads and links now, which is much quicker than an upload by the studio. */
    public String linked(String title) throws IOException {
        String item = rig.approved(title);
        Rig.done(rig.byHand.link(item, rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, title).id));
        return item;
    }

    public RefreshReport refresh() {
        return Rig.done(refresher.refresh(channel));
    }

    public RefreshReport refreshOn(int day) {
        rig.moveTo(Rig.at(day, "12:00"));
        return refresh();
    }

    public List<Row> rows() {
        return Rig.done(scoreboard.rows());
    }

    public List<Observation> videos() {
        return Rig.done(observations.of(channel.id()));
    }

    public ChannelStatus status() {
        return Rig.done(observations.status(channel.id()));
    }

    @Override
    public void close() throws IOException {
        rig.close();
    }

    private static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }
}
