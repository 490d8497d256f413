"""The pages: each module gathers what one template shows."""
