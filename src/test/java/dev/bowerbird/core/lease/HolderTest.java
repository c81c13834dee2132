package dev.bowerbird.core.lease;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class HolderTest {
    private final Holder self = Holder.thisProcess();

    @Test
    void aLivingProcessIsNotTakenForDead() {
        assertThat(self.knowsDead(Holder.thisProcess())).isFalse();
    }

    @Test
    void aProcessThatHasEndedOnThisMachineIsKnownToBeDead() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();

        assertThat(self.knowsDead(new Holder(self.place(), ended.pid(), self.started())))
                .isTrue();
    }

    @Test
    void soIsOneWhosePidHasPassedToAnother() {
        assertThat(self.knowsDead(new Holder(self.place(), self.pid(), self.started() - 1)))
                .isTrue();
    }

    @Test
    void nothingIsKnownOfAnotherContainerWithTheSameHostName() {
        String neighbour = self.place().replaceFirst("pid:\\[\\d+]", "pid:[1]");

        assertThat(self.knowsDead(new Holder(neighbour, self.pid(), self.started() - 1)))
                .isFalse();
        assertThat(self.knowsDead(new Holder(neighbour, Integer.MAX_VALUE, 1))).isFalse();
    }
}
