"""Events, their queue, and the places that they are sent."""
