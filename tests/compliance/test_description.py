import pytest

from compliance_env.reader.description import DescriptionReader
from compliance_env.rulebook.shelf import load_policy

read = DescriptionReader(load_policy().terms).read


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Taxi to the airport to catch a flight", "cab"),
        ("After a late dinner, took an Uber home", "cab"),
        ("Dinner at the hotel", "meal"),
        ("Hotel, two nights, breakfast included", "hotel"),
        ("Uber auto to the office", "transit"),
        ("Business trip: flight to Delhi", "flight"),
        ("Lunch, paid with my personal card", "meal"),
        ("Cab for a personal errand", "shopping"),
        ("Team lunch, not personal", "meal"),
        ("Diwali gift for a client", "gift"),
        ("Broadband for working from home", "utilities"),
        ("Movie tickets with friends", "entertainment"),
        ("Coffee with a candidate", "meal"),
        ("Premium economy ticket to Kolkata", "flight"),
        ("Train to Lucknow, first class", "train"),
        ("International roadshow", "travel"),
        ("Non-veg lunch", "meal"),
        ("Auto ride home", "transit"),
        ("Ride home after a late shift", "cab"),
        ("Something or other", None),
    ],
)
def test_category(text, category):
    assert read(text).category == category


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Taxi ride at 2:00 PM", "14:00"),
        ("cab at 11.30pm", "23:30"),
        ("cab at 12:15 a.m.", "00:15"),
        ("picked up 2245 hrs", "22:45"),
        ("cab at 21:59, dropped 22:30", "21:59"),
        ("ride at 11 at night", "23:00"),
        ("ride at 10:30 at night", "22:30"),
        ("raat 11 baje cab", "23:00"),
        ("cab before 10 PM", "21:59"),
        ("cab around midnight", "00:00"),
        ("afternoon taxi", "15:00"),
        ("cab for Rs 800 amount", None),
        ("cab at quarter past eleven at night", "23:15"),
        ("cab at 14.30 to the vendor", "14:30"),
        ("dinner ended 9 pm, cab at 10:40 pm", "22:40"),
        ("this one is the taxi at 1:01 pm", "13:01"),
        ("evening cab", None),
        ("early morning cab", None),
    ],
)
def test_time(text, time):
    assert read(text).minute == (time and int(time[:2]) * 60 + int(time[3:]))


@pytest.mark.parametrize(
    ("text", "alcohol"),
    [
        ("Client dinner including wine", True),
        ("two pints of lager", True),
        ("no dessert, two beers", True),
        ("lunch without receipt including beer", True),
        ("ginger beer and mocktails", False),
        ("dinner, no wine or beer", False),
        ("non-alcoholic drinks only", False),
        ("alcohol-free evening", False),
        ("alcohol was not served", False),
        ("an original idea, drum lessons", False),
    ],
)
def test_alcohol(text, alcohol):
    assert bool(read(text).goods) == alcohol


@pytest.mark.parametrize(
    ("text", "client"),
    [
        ("bowling with the client", True),
        ("karaoke, no client present", False),
        ("golf; the client did not come", False),
        ("concert without any clients", False),
        ("tickets for the client, who couldn't make it", False),
        ("movie near the client site", None),
    ],
)
def test_client(text, client):
    assert read(text).client is client


@pytest.mark.parametrize(
    ("text", "cabin"),
    [
        ("business trip, economy seat", 0),
        ("premium economy to Delhi", 1),
        ("Business-class flight", 2),
        ("Flight BLR-DEL, Business", 2),
        ("economy, not business class", 0),
        ("flight for a business meeting", None),
    ],
)
def test_cabin(text, cabin):
    assert read(text).cabin == cabin
