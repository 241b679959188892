"""The facts that joined machines share, here and on their server."""
