package dev.bowerbird.library;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermRangeQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.util.BytesRef;

/**
 * The Lucene index: a document for each file, holding what was read from it, and one for each passage. It is only a
 * cache of the library, so a damaged one is thrown away. Opening it waits for any other process that has it open.
 */
final class LibraryIndex implements Closeable {
    /** Raise it when the readers change what they extract, so that every file is read again. */
    private static final int FORMAT = 4;

    private static final int MAX_HITS = 500;
    private static final String FILE = "file";
    private static final String ENTRY_OF = "entryOf";
    private static final String STAMP = "stamp";
    private static final String ENTRY = "entry";
    private static final String PASSAGE = "passage";
    private static final String TEXT = "text";

    private final FileChannel lock;
    private final Directory directory;
    private final IndexWriter writer;
    private DirectoryReader reader;

    LibraryIndex(Path data) throws IOException {
        Path folder = data.resolve("index-" + FORMAT);
        lock = FileChannel.open(data.resolve("index.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            lock.lock();
            discardOlder(data);
            discardIfDamaged(folder);
            // Not the memory-mapped directory, which a native image cannot use.
            directory = new NIOFSDirectory(folder);
            writer = new IndexWriter(
                    directory, new IndexWriterConfig(Terms.ANALYZER).setMergeScheduler(new SerialMergeScheduler()));
            reader = DirectoryReader.open(writer);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private static void discardOlder(Path data) throws IOException {
        for (int format = 1; format < FORMAT; format++) {
            if (Files.exists(data.resolve("index-" + format))) {
                Scratch.at(data.resolve("index-" + format)).close();
            }
        }
    }

    private static void discardIfDamaged(Path folder) throws IOException {
        try (Directory existing = new NIOFSDirectory(folder)) {
            if (DirectoryReader.indexExists(existing)) {
                DirectoryReader.open(existing).close();
            }
        } catch (CorruptIndexException
                | IndexFormatTooOldException
                | IndexFormatTooNewException
                | NoSuchFileException damaged) {
            Scratch.at(folder).close();
        }
    }

    /** For each indexed file, the stamp that it had when it was read. */
    Map<String, String> stamps() throws IOException {
        Map<String, String> stamps = new HashMap<>();
        Query entries = TermRangeQuery.newStringRange(ENTRY_OF, null, null, true, true);
        var stored = reader.storedFields();
        for (ScoreDoc hit : search(entries, Math.max(1, reader.numDocs()))) {
            Document document = stored.document(hit.doc, Set.of(ENTRY_OF, STAMP));
            stamps.put(document.get(ENTRY_OF), document.get(STAMP));
        }
        return stamps;
    }

    /** The subject is the owner's for a document, or empty. */
    void put(String file, String stamp, Entry entry, String subject) throws IOException {
        List<Document> documents = new ArrayList<>();
        Document whole = documentOf(file);
        whole.add(new StringField(ENTRY_OF, file, Store.YES));
        whole.add(new StoredField(STAMP, stamp));
        whole.add(new StoredField(ENTRY, Json.write(entry)));
        documents.add(whole);
        if (entry instanceof Entry.Text(Article article)) {
            for (Passage passage : article.passages()) {
                Document part = documentOf(file);
                String text = String.join("\n", subject, article.title(), passage.heading(), passage.text());
                part.add(new StoredField(PASSAGE, passage.id()));
                part.add(new TextField(TEXT, Terms.withoutAccents(text), Store.NO));
                documents.add(part);
            }
        }
        writer.updateDocuments(new Term(FILE, file), documents);
    }

    void remove(String file) throws IOException {
        writer.deleteDocuments(new Term(FILE, file));
    }

    /** Makes the changes so far lasting, and visible to the methods that read. */
    void commit() throws IOException {
        writer.commit();
        reader.close();
        reader = DirectoryReader.open(writer);
    }

    Entry entry(String file) throws IOException {
        int found = search(new TermQuery(new Term(ENTRY_OF, file)), 1)[0].doc;
        return Json.read(reader.storedFields().document(found).get(ENTRY), Entry.class);
    }

    /** The ids of the passages that hold every term, counting their title and heading; best first. */
    List<String> passagesWith(Collection<String> terms, List<String> leftOutFiles) throws IOException {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        terms.forEach(term -> query.add(new TermQuery(new Term(TEXT, term)), Occur.MUST));
        query.add(
                new TermInSetQuery(
                        FILE, leftOutFiles.stream().map(BytesRef::new).toList()),
                Occur.MUST_NOT);
        List<String> passages = new ArrayList<>();
        var stored = reader.storedFields();
        for (ScoreDoc hit : search(query.build(), MAX_HITS)) {
            passages.add(stored.document(hit.doc).get(PASSAGE));
        }
        return passages;
    }

    /** The ids of the passages that share the rarest of these terms, by file. */
    Map<String, Set<String>> passagesLike(Collection<String> terms, List<String> leftOutFiles, int most)
            throws IOException {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        terms.forEach(term -> query.add(new TermQuery(new Term(TEXT, term)), Occur.SHOULD));
        query.add(
                new TermInSetQuery(
                        FILE, leftOutFiles.stream().map(BytesRef::new).toList()),
                Occur.MUST_NOT);
        Map<String, Set<String>> passages = new LinkedHashMap<>();
        var stored = reader.storedFields();
        for (ScoreDoc hit : search(query.build(), most)) {
            Document passage = stored.document(hit.doc);
            passages.computeIfAbsent(passage.get(FILE), _ -> new HashSet<>()).add(passage.get(PASSAGE));
        }
        return passages;
    }

    private ScoreDoc[] search(Query query, int most) throws IOException {
        return new IndexSearcher(reader).search(query, most).scoreDocs;
    }

    private static Document documentOf(String file) {
        Document document = new Document();
        document.add(new StringField(FILE, file, Store.YES));
        return document;
    }

    @Override
    public void close() throws IOException {
        try (lock;
                directory;
                writer) {
            reader.close();
        }
    }
}
