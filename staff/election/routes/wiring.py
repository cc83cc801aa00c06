"""The one place where the election's feed meets its routes."""

from flask import Flask

from staff.election.routes.desk import add_desk_routes
from staff.election.routes.feed import ElectionFeed
from staff.election.routes.host import add_host_routes
from staff.election.routes.paperless import add_paperless_routes
from staff.election.routes.phone import add_phone_routes
from staff.election.routes.senders import Senders


class RoutedFeed(ElectionFeed):
    def add_routes(self, app: Flask) -> None:
        senders = Senders(self)
        self.loudspeaker.add_route(app, self.refresh)
        add_desk_routes(app, self)
        add_host_routes(app, self, senders)
        add_phone_routes(app, self, senders.post_office)
        add_paperless_routes(app, self, senders)
