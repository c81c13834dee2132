package dev.bowerbird.studio.driver;

import dev.bowerbird.backup.BackupStatus;
import dev.bowerbird.core.switches.Halt;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** A channel at a glance. {@code waiting} counts the videos that wait for a decision. */
@RegisterForReflection
public record Status(String channel, int waiting, List<Halt> halts, Outlook outlook, BackupStatus backup) {}
