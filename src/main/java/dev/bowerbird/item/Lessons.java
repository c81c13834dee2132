package dev.bowerbird.item;

import java.util.List;

/** What a channel's ideas and scripts should heed. */
public interface Lessons {

    /** The owner's preferences come first, and all of it is short enough for a prompt. Blocks, and may throw. */
    List<Lesson> of(String channel);
}
