SYSTEM START CLEANUP {table:Identifier}
