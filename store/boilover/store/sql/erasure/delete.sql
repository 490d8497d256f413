-- A mutation rewrites the parts; a lightweight DELETE would only hide the rows.
ALTER TABLE {table:Identifier} DELETE WHERE {column:Identifier} IN {ids:Array(String)} SETTINGS mutations_sync = 2
