package dev.bowerbird.studio.generated;

import dev.bowerbird.item.Item;
import dev.bowerbird.providers.generators.Commissioned;
import dev.bowerbird.providers.generators.MediaGenerator;
import dev.bowerbird.providers.jobs.JobOrder;

/**
 * Something to be generated for one scene.
 *
 * @param scene counted from 0
 * @param subject what it is to show, in the words of the line or of the owner
 */
record Want(int scene, MediaGenerator generator, Commissioned commission, String subject) {
    private static final int LONGEST_TITLE = 80;

    JobOrder order(Item item) {
        String title = subject.length() <= LONGEST_TITLE
                ? subject
                : subject.substring(0, LONGEST_TITLE).replaceFirst("\\s+\\S*$", "") + "…";
        return JobOrder.of(item.slot().channel(), item.id(), generator.medium().label(), title, commission);
    }
}
