{% if has_source %} source = {source:String} {% else %} source != 'bench' {% endif %}
{% if has_bot %} AND bot = {bot:String} {% endif %}
{% if has_version %} AND version = {version:String} {% endif %}
{% if has_channel %} AND channel = {channel:String} {% endif %}
{% if has_language %} AND language = {language:String} {% endif %}
{% if has_tag %} AND if({tag:String} = '', empty(tags), has(tags, {tag:String})) {% endif %}
