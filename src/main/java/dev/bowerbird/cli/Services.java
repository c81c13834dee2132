package dev.bowerbird.cli;

import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.alerts.DeskAddress;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.imports.Imports;
import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.harness.refresh.Results;
import dev.bowerbird.harness.scoreboard.ReadOnlyAccess;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.publishing.ByHand;
import dev.bowerbird.publishing.Connections;
import dev.bowerbird.publishing.Publisher;
import dev.bowerbird.review.Recall;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.studio.driver.Switchboard;
import dev.bowerbird.studio.driver.Timetable;
import dev.bowerbird.web.access.Pairing;
import jakarta.inject.Singleton;
import java.time.Clock;

/** The features that commands call. */
@Singleton
record Services(
        Cycle cycle,
        BackgroundRuns backgroundRuns,
        ReviewQueue queue,
        Editorial editorial,
        Recall recall,
        Leases leases,
        KillSwitch killSwitch,
        Publisher publisher,
        Connections connections,
        ByHand byHand,
        Observations observations,
        Imports imports,
        ReadOnlyAccess readOnlyAccess,
        Refresher refresher,
        Results results,
        Closures closures,
        Switchboard switchboard,
        Timetable timetable,
        Alerts alerts,
        DeskAddress desk,
        Pairing pairing,
        ItemStore items,
        StudioFolder studio,
        Settings settings,
        Clock clock) {}
