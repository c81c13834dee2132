package dev.bowerbird.director.conversation;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** What one message holds. A model reads these as they are stored, with "from" to tell who spoke. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "from")
@RegisterForReflection
public sealed interface Remark {

    /** Typed by the owner. Nothing else is ever stored as this. */
    @RegisterForReflection
    @JsonTypeName("owner")
    record Owner(String text) implements Remark {}

    /** What the studio asks of the agent, such as a schedule's prompt or a subagent's task. */
    @RegisterForReflection
    @JsonTypeName("task")
    record Task(String source, String text) implements Remark {}

    /** What the studio tells of: a late result, a decision on a confirmation, a compaction or a failure. */
    @RegisterForReflection
    @JsonTypeName("notice")
    record Notice(String source, String text) implements Remark {}

    @RegisterForReflection
    @JsonTypeName("agent")
    record Said(String text) implements Remark {}

    /** A call is stored with its result, so no compaction or crash can part them. */
    @RegisterForReflection
    @JsonTypeName("tool")
    record Used(ToolCall call, ToolResult result) implements Remark {}

    /** Stands for earlier messages. */
    @RegisterForReflection
    @JsonTypeName("summary")
    record Summary(String text) implements Remark {}
}
