openapi: 3.1.0
info:
  title: Folktag
  version: "1"
  description: >-
    linkding's bookmark API, with tag suggestions, bulk edits and undo added. The final slash of a
    path is optional. A JSON body is at most 2 MB unless a route says otherwise.
servers:
  - url: http://127.0.0.1:7380
security:
  - token: []

paths:
  /health:
    get:
      summary: Whether the server is up, and whether suggestions are at their best yet
      security: []
      responses:
        "200":
          description: The server is up. `version` is the level of linkding's API.
          content:
            application/json:
              schema:
                type: object
                required: [version, status, ready, folktag]
                properties:
                  version: { type: string }
                  status: { const: healthy }
                  ready: { type: boolean }
                  folktag: { type: string }
        default: &error { $ref: "#/components/responses/Error" }

  /api/suggest/:
    post:
      summary: Ten tags for a page, best first. Stores nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [url]
              properties:
                url: { type: string, maxLength: 100000 }
                title: { type: [string, "null"], maxLength: 100000 }
                description: { type: [string, "null"] }
                keywords:
                  description: A list, or one text with commas.
                  type: [array, string, "null"]
                  items: { type: string }
                text: { type: [string, "null"] }
                tags: &names { $ref: "#/components/schemas/Names" }
                at: &time { $ref: "#/components/schemas/Time" }
                ranker: { enum: [lipczak, ranksvm, null] }
                folders: { type: boolean, description: Also rank the person's folders. }
      responses:
        "200":
          description: Tags that are in `tags` already are left out.
          content:
            application/json:
              schema:
                type: object
                required: [suggestions]
                properties:
                  suggestions:
                    type: array
                    maxItems: 10
                    items:
                      type: object
                      required: [tag, score, reason, new, confident]
                      properties:
                        tag: { type: string }
                        score: { type: number }
                        reason: { type: string }
                        new: { type: boolean, description: The person has never used it. }
                        confident: { type: boolean, description: Safe to accept unseen. }
                  folders:
                    type: array
                    items:
                      type: object
                      required: [path, score, confident]
                      properties:
                        path: &folder { $ref: "#/components/schemas/Folder" }
                        score: { type: number }
                        confident: { type: boolean }
        default: *error

  /api/bookmarks/:
    get:
      summary: Search the bookmarks that are not archived
      parameters: &listing
        - &q { name: q, in: query, schema: { type: string, maxLength: 4000 } }
        - &limit
          name: limit
          in: query
          schema: { type: integer, minimum: 0, maximum: 2147483647, default: 100 }
        - &offset
          name: offset
          in: query
          schema: { type: integer, minimum: 0, maximum: 2147483647, default: 0 }
        - name: sort
          in: query
          schema: { enum: [added_desc, added_asc, title_asc, title_desc], default: added_desc }
      responses: &bookmark-page
        "200":
          description: One page of the matches.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Page"
                properties:
                  results: { items: { $ref: "#/components/schemas/Bookmark" } }
        default: *error
    post:
      summary: Save a page. If it is saved already, add to it and erase nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BookmarkFields"
              required: [url]
              properties:
                request_id:
                  description: A repeat of a request with the same id changes nothing.
                  type: [string, "null"]
                  maxLength: 1000
                saved_at:
                  $ref: "#/components/schemas/Time"
                  description: When the person saved. What they have changed since then stays.
                removed_tags: *names
                replace:
                  description: The given texts and flags replace the stored ones.
                  type: boolean
      responses:
        "201": &bookmark
          description: The bookmark as it is stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Bookmark" }
        "200":
          description: A late or repeated save of a bookmark that has been deleted since.
          content:
            application/json:
              schema:
                type: object
                required: [skipped]
                properties:
                  skipped: { const: deleted }
        default: *error
  /api/bookmarks/archived/:
    get:
      summary: Search the archive
      parameters: *listing
      responses: *bookmark-page
  /api/bookmarks/shared/:
    get:
      summary: Search the bookmarks that have linkding's `shared` flag
      parameters: *listing
      responses: *bookmark-page
  /api/bookmarks/check/:
    get:
      summary: The bookmark for an address, if there is one. Fetches nothing.
      parameters:
        - { name: url, in: query, required: true, schema: { $ref: "#/components/schemas/Url" } }
      responses:
        "200":
          description: "`metadata` only echoes the address, and `auto_tags` is always empty."
          content:
            application/json:
              schema:
                type: object
                required: [bookmark, metadata, auto_tags]
                properties:
                  bookmark: { oneOf: [{ $ref: "#/components/schemas/Bookmark" }, { type: "null" }] }
                  metadata: { type: object, required: [url, title, description, preview_image] }
                  auto_tags: { const: [] }
        default: *error
  /api/bookmarks/{id}/:
    parameters: &id
      - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    get:
      summary: One bookmark
      responses: &one-bookmark { "200": *bookmark, default: *error }
    put:
      summary: Replace the given fields, of which `url` must be one
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BookmarkFields", required: [url] }
      responses: *one-bookmark
    patch:
      summary: Replace the given fields
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BookmarkFields" }
      responses: *one-bookmark
    delete:
      summary: Delete a bookmark, as a batch that can be undone
      responses: &done { "204": { description: Done. }, default: *error }
  /api/bookmarks/{id}/archive/:
    parameters: *id
    post: { summary: Archive a bookmark, responses: *done }
  /api/bookmarks/{id}/unarchive/:
    parameters: *id
    post: { summary: Take a bookmark out of the archive, responses: *done }
  /api/bookmarks/bulk/:
    post:
      summary: Change the bookmarks in `ids`, or all that match `q`. The body is at most 32 MB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              oneOf: [{ required: [ids] }, { required: [q] }]
              properties:
                action: { enum: [tag, untag, archive, unarchive, delete, read, unread] }
                ids: { type: array, items: { $ref: "#/components/schemas/Id" } }
                q: { type: string, maxLength: 4000 }
                archived: { type: boolean, description: Search the archive with `q`. }
                tags: *names
      responses: &outcome
        "200":
          description: What changed.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Outcome" }
        default: *error
  /api/facets/:
    get:
      summary: The 40 commonest tags and all the folders among the matches
      parameters: [*q, { name: archived, in: query, schema: { type: boolean } }]
      responses:
        "200":
          description: A folder's count leaves out its subfolders.
          content:
            application/json:
              schema:
                type: object
                required: [tags, folders, untagged]
                properties:
                  tags: &tag-counts { $ref: "#/components/schemas/TagCounts" }
                  folders:
                    type: array
                    items:
                      type: object
                      required: [path, count]
                      properties: { path: *folder, count: { type: integer } }
                  untagged: { type: integer }
        default: *error
  /api/folders/as-tags/:
    post:
      summary: Tag each bookmark with the names of its folders, which stay
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { dry_run: { type: boolean } } }
      responses:
        "200":
          description: What changed, or would.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Outcome"
                required: [tags]
                properties: { tags: *tag-counts }
        default: *error

  /api/autotag/:
    get:
      summary: Confident tags for the next `limit` untagged bookmarks. Stores nothing.
      parameters:
        - { name: after, in: query, schema: { $ref: "#/components/schemas/Id" } }
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 1000, default: 50 }
      responses:
        "200":
          description: Bookmarks with no confident tag are left out. Pass `next` as `after`.
          content:
            application/json:
              schema:
                type: object
                required: [results, next, remaining]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [id, url, title, tags]
                      properties:
                        id: { type: integer }
                        url: { type: string }
                        title: { type: string }
                        tags: &texts { type: array, items: { type: string } }
                  next: { type: [integer, "null"] }
                  remaining: { type: integer }
        default: *error
    post:
      summary: Add tags, marked as accepted in bulk. The body is at most 32 MB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  items:
                    type: object
                    required: [id, tags]
                    properties: { id: { $ref: "#/components/schemas/Id" }, tags: *names }
      responses: *outcome

  /api/batches/:
    get:
      summary: The last 200 imports, deletions and bulk changes, newest first
      responses:
        "200":
          description: The batches.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [id, kind, label, count, date, undone]
                      properties:
                        id: { type: integer }
                        kind: { type: string }
                        label: { type: string }
                        count: { type: integer }
                        date: *time
                        undone: { type: boolean }
        default: *error
  /api/batches/{id}/undo/:
    parameters: *id
    post:
      summary: Take a batch back, keeping later edits
      responses:
        "200":
          description: How many bookmarks changed.
          content:
            application/json:
              schema: { type: object, required: [count], properties: { count: { type: integer } } }
        default: *error

  /api/tags/:
    get:
      summary: The person's tags, most used first
      parameters: [*limit, *offset]
      responses:
        "200":
          description: One page of tags.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Page"
                properties:
                  results: { items: { $ref: "#/components/schemas/Tag" } }
        default: *error
    post:
      summary: Create a tag that no bookmark has yet
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties: { name: &name { $ref: "#/components/schemas/Name" } }
      responses:
        "201": &tag
          description: The tag.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Tag" }
        default: *error
  /api/tags/{id}/:
    parameters: *id
    get:
      summary: One tag
      responses: { "200": *tag, default: *error }
  /api/tags/merge/:
    post:
      summary: Rename or merge tags. The sources are no longer suggested or imported.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sources, target]
              properties:
                sources: &some-names
                  type: array
                  minItems: 1
                  items: { type: string, examples: [python] }
                target: *name
      responses: *outcome
  /api/tags/delete/:
    post:
      summary: Take tags off every bookmark
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [names], properties: { names: *some-names } }
      responses: *outcome
  /api/tags/dismiss/:
    post:
      summary: Stop a tag being suggested, or allow it again
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties: { name: *name, dismissed: { type: boolean, default: true } }
      responses: *done
  /api/tags/dismissed/:
    get:
      summary: The dismissed tags
      responses:
        "200":
          description: Their names.
          content:
            application/json:
              schema: { type: object, required: [results], properties: { results: *texts } }
        default: *error
  /api/tags/proposals/:
    get:
      summary: Tags that look like two names for one thing
      responses:
        "200":
          description: Merges to consider. No tag is in two of them.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [sources, target, reason]
                      properties:
                        sources: *texts
                        target: { type: string }
                        reason: { enum: [separators, plural, spelling, same use] }
        default: *error

  /api/status/:
    get:
      summary: Counts, the state of the embedding model, and how often suggestions were taken
      responses:
        "200":
          description: The status.
          content:
            application/json:
              schema:
                type: object
                required: [version, ready, bookmarks, tags, model, pending, suggestions]
                properties:
                  version: { type: string }
                  ready: { type: boolean }
                  bookmarks: { type: integer }
                  tags: { type: integer }
                  model:
                    type: object
                    required: [state, detail]
                    properties:
                      state: { enum: ["off", absent, downloading, indexing, ready, failed] }
                      detail: { type: string }
                  pending: { type: integer, description: Bookmarks still to be embedded. }
                  suggestions:
                    type: object
                    required: [saves, chosen, taken]
                    additionalProperties: { type: integer }
        default: *error
  /api/settings/:
    get:
      summary: The settings
      responses: &settings
        "200":
          description: The settings in force.
          content:
            application/json:
              schema:
                type: object
                required: [download_model, tags_hold_spaces]
                additionalProperties: { type: boolean }
        default: *error
    patch:
      summary: Change settings. Null goes back to the default.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                download_model: { type: [boolean, "null"] }
                tags_hold_spaces: { type: [boolean, "null"] }
      responses: *settings
  /api/user/profile/:
    get:
      summary: Fixed preferences, for linkding's clients
      responses:
        "200":
          description: The preferences.
          content:
            application/json:
              schema:
                type: object
                required:
                  [theme, bookmark_date_display, bookmark_link_target, web_archive_integration,
                   tag_search, enable_sharing, enable_public_sharing, enable_favicons, display_url,
                   permanent_notes, search_preferences, version]
        default: *error

  /api/pair/:
    post:
      summary: Ask to pair. The person has two minutes to approve in a terminal.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Offer" }
      responses:
        "202": &pairing
          description: Where the request stands.
          content:
            application/json:
              schema:
                type: object
                required: [state]
                properties: { state: { enum: [pending, approved, expired] } }
        default: *error
  /api/pair/{id}/:
    parameters:
      - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/Digest" } }
    get:
      summary: Whether a request to pair has been approved
      security: []
      responses: { "200": *pairing, default: *error }
  /api/pair/ticket/:
    post:
      summary: Pair with a ticket from `folktag open`, which is good once and for a minute
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Offer"
              required: [ticket]
              properties: { ticket: &short { type: string, minLength: 1, maxLength: 200 } }
      responses: { "201": *pairing, default: *error }
  /api/hello/:
    post:
      summary: Have the server prove that it knows a token, before sending it
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [key_id, nonce]
              properties:
                key_id:
                  $ref: "#/components/schemas/Digest"
                  description: SHA-256 of the pairing's `id`.
                nonce: *short
      responses:
        "200":
          description: HMAC-SHA256 of `PORT:nonce`, with the pairing's `id` as the key.
          content:
            application/json:
              schema:
                type: object
                required: [proof]
                properties: { proof: { $ref: "#/components/schemas/Digest" } }
        default: *error
  /api/tokens/:
    get:
      summary: The paired browsers and API tokens
      responses:
        "200":
          description: "`current` marks the token of this request."
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [id, name, date_added, current]
                      additionalProperties: false
                      properties:
                        id: { type: integer }
                        name: { type: string }
                        date_added: *time
                        current: { type: boolean }
        default: *error
  /api/tokens/{id}/:
    parameters: *id
    delete: { summary: Revoke a token, responses: *done }

  /api/lexicons/:
    get:
      summary: The person's lexicons, the public dumps with short names, and the latest sync
      responses:
        "200":
          description: "`problem` says why a lexicon can't be opened."
          content:
            application/json:
              schema:
                type: object
                required: [results, known, sync]
                properties:
                  results:
                    type: array
                    items: &lexicon
                      type: object
                      required:
                        [name, source, licence, posts, tags, enabled, synced, builtin, problem]
                      properties:
                        name: { type: string }
                        source: { type: string }
                        licence: { type: string }
                        posts: { type: integer }
                        tags: { type: integer }
                        enabled: { type: boolean }
                        synced: { $ref: "#/components/schemas/Time" }
                        builtin: { type: boolean }
                        problem: { type: [string, "null"] }
                  known:
                    type: array
                    items:
                      type: object
                      required: [source, licence, about]
                      additionalProperties: { type: string }
                  sync: &sync
                    type: object
                    required: [running, message, error]
                    properties:
                      running: { type: boolean }
                      message: { type: string }
                      error: { type: [string, "null"] }
        default: *error
  /api/lexicons/sync/:
    post:
      summary: Start adding or refreshing a lexicon, or with no source refreshing them all
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                source:
                  type: [string, "null"]
                  maxLength: 4000
                  description: A URL, a full path, a known source or the name of a lexicon.
      responses:
        "202":
          description: Started. Follow it at `/api/lexicons/`. While one runs, the answer is 409.
          content:
            application/json:
              schema: *sync
        default: *error
  /api/lexicons/{name}/:
    parameters:
      - { name: name, in: path, required: true, schema: { type: string, examples: [starter] } }
    patch:
      summary: Enable or disable a lexicon
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [enabled]
              properties: { enabled: { type: boolean } }
      responses:
        "200":
          description: The lexicon.
          content:
            application/json:
              schema: *lexicon
        default: *error
    delete:
      summary: Remove a lexicon. The starter can only be disabled.
      responses:
        "204": { description: Removed. }
        default: *error

  /api/import/:
    post:
      summary: Import a file of at most 1 GB, in any format, whole or not at all
      parameters:
        - { name: name, in: query, schema: { type: string, maxLength: 1000 } }
        - { name: dry_run, in: query, schema: { type: boolean } }
        - { name: folders_as_tags, in: query, schema: { type: boolean } }
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: { type: string, examples: ["https://example.org/imported"] }
      responses:
        "200":
          description: "`notices` tell of losses short of an entry, such as an unreadable date."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
                required: [notices]
                properties: { notices: { type: array, items: { type: string } } }
        default: *error
  /api/import/browser/:
    post:
      summary: Follow a browser's bookmarks, against what it sent last time. At most 256 MB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [source, bookmarks]
              properties:
                source:
                  description: Tells this browser profile from others.
                  type: string
                  minLength: 1
                  maxLength: 200
                bookmarks:
                  description: The whole tree, or every bookmark of `urls`.
                  type: array
                  maxItems: 1000000
                  items:
                    type: object
                    required: [url]
                    properties:
                      url: { type: string, examples: ["https://example.org/"] }
                      title: { type: [string, "null"] }
                      folders:
                        type: array
                        items: { type: array, maxItems: 200, items: { type: string } }
                      tags: { type: array, items: { type: string } }
                      added: { type: [number, "null"], description: Unix seconds. }
                urls:
                  description: Only these addresses. One without a bookmark is archived.
                  type: [array, "null"]
                  maxItems: 1000000
                  items: { type: string }
                everything: { type: boolean, description: Also import what was sent before. }
      responses:
        "200":
          description: What changed.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
                required: [archived]
                properties: { archived: { type: integer } }
        default: *error
  /api/export/:
    get:
      summary: Every bookmark, as a file to download
      parameters:
        - { name: format, in: query, schema: { enum: [json, html, csv], default: json } }
      responses:
        "200":
          description: The export.
          content:
            application/json:
              schema: { type: object, required: [version, bookmarks] }
            text/html: { schema: { type: string } }
            text/csv: { schema: { type: string } }
        default: *error
  /api/backups/:
    get:
      summary: The backups in the data folder, newest first
      responses:
        "200":
          description: The backups.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results: { type: array, items: { $ref: "#/components/schemas/Backup" } }
        default: *error
    post:
      summary: Take a backup now
      responses:
        "201":
          description: The new backup.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Backup" }
        default: *error

components:
  securitySchemes:
    token:
      type: apiKey
      in: header
      name: Authorization
      description: "`Token KEY` or `Bearer KEY`, with a key from `folktag token`."
  responses:
    Error:
      description: >-
        400 bad input, 401 no valid token, 403 foreign origin, 404 not found, 413 too large,
        415 not JSON, 429 too many requests to pair, 503 another writer is busy (see Retry-After),
        507 the disk is full or read-only, or the database is damaged.
      content:
        application/json:
          schema: { type: object, required: [detail], properties: { detail: { type: string } } }
  schemas:
    Id: { type: integer, minimum: 0, maximum: 9223372036854775807, examples: [1, 2, 3] }
    Url: { type: string, minLength: 1, maxLength: 100000, examples: ["https://example.org/"] }
    Name: { type: string, maxLength: 1000, examples: [python, machine learning] }
    Names: { type: array, maxItems: 1000, items: *name }
    Folder: { type: array, maxItems: 200, items: *name, description: From the outermost in. }
    Time: { type: [string, "null"], format: date-time }
    Digest: { type: string, pattern: "^[0-9a-f]{64}$" }
    Offer:
      type: object
      required: [id, name]
      properties:
        id:
          $ref: "#/components/schemas/Digest"
          description: SHA-256 of a secret that the client made, and that becomes its token.
        name: *short
    BookmarkFields:
      type: object
      description: A field that is absent or null stays as it is.
      properties:
        url: { $ref: "#/components/schemas/Url" }
        title: { type: [string, "null"], maxLength: 100000 }
        description: { type: [string, "null"] }
        notes: { type: [string, "null"] }
        keyword: { type: [string, "null"], maxLength: 1000 }
        tag_names: *names
        folders: { type: array, maxItems: 1000, items: *folder }
        date_added: *time
        is_archived: { type: [boolean, "null"] }
        unread: { type: [boolean, "null"] }
        shared: { type: [boolean, "null"] }
        private: { type: [boolean, "null"] }
        suggested:
          $ref: "#/components/schemas/Names"
          description: The tags that were shown, to count how many are taken.
    Bookmark:
      type: object
      additionalProperties: false
      required:
        [id, url, title, description, notes, tag_names, auto_tag_names, folders, keyword,
         is_archived, unread, shared, private, date_added, date_modified,
         web_archive_snapshot_url, favicon_url, preview_image_url, website_title,
         website_description]
      properties:
        id: { type: integer }
        url: { type: string }
        title: { type: string }
        description: { type: string }
        notes: { type: string }
        tag_names: *texts
        auto_tag_names:
          type: array
          items: { type: string }
          description: Those of `tag_names` that were accepted in bulk.
        folders: { type: array, items: *texts }
        keyword: { type: string }
        is_archived: { type: boolean }
        unread: { type: boolean }
        shared: { type: boolean }
        private: { type: boolean }
        date_added: *time
        date_modified: *time
        web_archive_snapshot_url: { type: "null" }
        favicon_url: { type: "null" }
        preview_image_url: { type: "null" }
        website_title: { type: "null" }
        website_description: { type: "null" }
    Tag:
      type: object
      additionalProperties: false
      required: [id, name, count, date_added]
      properties:
        id: { type: integer }
        name: { type: string }
        count: { type: integer }
        date_added: *time
    TagCounts:
      type: array
      items:
        type: object
        required: [name, count]
        properties: { name: { type: string }, count: { type: integer } }
    Page:
      type: object
      required: [count, next, previous, results]
      properties:
        count: { type: integer }
        next: { type: [string, "null"] }
        previous: { type: [string, "null"] }
        results: { type: array }
    Outcome:
      type: object
      required: [count, batch]
      properties:
        count: { type: integer, description: How many bookmarks changed. }
        batch: { type: [integer, "null"], description: What to undo. Null if nothing changed. }
    Imported:
      type: object
      required: [added, merged, unchanged, skipped, batch]
      properties:
        added: { type: integer }
        merged: { type: integer }
        unchanged: { type: integer }
        skipped:
          type: array
          items:
            type: object
            required: [place, reason]
            properties: { place: { type: string }, reason: { type: string } }
        batch: { type: [integer, "null"] }
    Backup:
      type: object
      required: [name, date, reason, size]
      properties:
        name: { type: string }
        date: { $ref: "#/components/schemas/Time" }
        reason: { type: string }
        size: { type: integer, description: Bytes. }
