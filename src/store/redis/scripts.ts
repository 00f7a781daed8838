import { createHash } from 'node:crypto';
import { importKey, indexKey, leasesKey, oustedPrefix, recordPrefix, snapshotKey } from './keys.js';

export type Script = { source: string; sha: string };

export function script(source: string): Script {
  return { source, sha: createHash('sha1').update(source).digest('hex') };
}

/**
 * Takes the holder ('' for none) and its connection's number, then for each write its key, its expected revision
 * ('' for any) and its text ('' to drop). A full Redis refuses a script at its first write or not at all.
 */
export const commitScript = script(`
local function revisionOf(text)
  if not text then return 0 end
  local head = string.match(text, '^{"revision":(%d+),')
  if head then return tonumber(head) end
  local parsed, envelope = pcall(cjson.decode, text)
  return parsed and type(envelope) == 'table' and tonumber(envelope.revision) or -1
end

if ARGV[1] ~= '' then
  local lease = redis.call('HGET', '${leasesKey}', ARGV[1])
  if not lease or string.match(lease, '^%d+') ~= ARGV[2] then return {'fenced'} end
end
local before = {}
for i = 3, #ARGV, 3 do
  before[i] = redis.call('GET', '${recordPrefix}' .. ARGV[i])
  if ARGV[i + 1] ~= '' and tonumber(ARGV[i + 1]) ~= revisionOf(before[i]) then return {'conflict', ARGV[i]} end
end
local exporting = redis.call('EXISTS', '${snapshotKey}') == 1
for i = 3, #ARGV, 3 do
  local key, text = ARGV[i], ARGV[i + 2]
  if exporting then redis.call('HSETNX', '${snapshotKey}', key, before[i] and '+' .. before[i] or '-') end
  if text == '' then
    redis.call('DEL', '${recordPrefix}' .. key)
    redis.call('ZREM', '${indexKey}', key)
  else
    if ARGV[i + 1] == '' then
      local head = string.format('{"revision":%d,', math.max(revisionOf(before[i]), 0) + 1)
      text = string.gsub(text, '^{"revision":%d+,', head)
    end
    redis.call('SET', '${recordPrefix}' .. key, text)
    if not before[i] then redis.call('ZADD', '${indexKey}', 0, key) end
  end
end
return {'stored'}
`);

/**
 * Takes or renews a lease, given the holder, its connection's number, the term in milliseconds, the shard count and
 * the shards. A lease that has run out stays good until a rival removes it, so an outage alone ends none.
 */
export const claimScript = script(`
local holder, connection, term, count, shards = unpack(ARGV)
if redis.call('EXISTS', '${oustedPrefix}' .. holder) == 1 then return {'ousted'} end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function overlaps(theirCount, theirShards)
  if theirCount ~= count then return true end
  for shard in string.gmatch(theirShards, '%d+') do
    if string.find(',' .. shards .. ',', ',' .. shard .. ',', 1, true) then return true end
  end
  return false
end

local leases, lapsed = redis.call('HGETALL', '${leasesKey}'), {}
for i = 1, #leases, 2 do
  local theirConnection, expiry, theirCount, theirShards = string.match(leases[i + 1], '^(%d+) (%d+) (%d+) (.*)$')
  if leases[i] == holder then
    if tonumber(theirConnection) > tonumber(connection) then return {'held'} end
  elseif overlaps(theirCount, theirShards) then
    if tonumber(expiry) > now then return {'taken', theirCount, theirShards} end
    table.insert(lapsed, leases[i])
  end
end
if count ~= '0' and redis.call('EXISTS', '${importKey}') == 1 then return {'unfinished'} end
-- Deleting first lets the rest through when Redis is full.
redis.call('HDEL', '${leasesKey}', holder, unpack(lapsed))
for _, rival in ipairs(lapsed) do redis.call('SET', '${oustedPrefix}' .. rival, 1, 'EX', 7 * 86400) end
redis.call('HSET', '${leasesKey}', holder, string.format('%s %.0f %s %s', connection, now + term, count, shards))
return {'held'}
`);
